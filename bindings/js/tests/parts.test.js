import assert from "node:assert/strict";
import { test } from "node:test";
import * as g from "galloper";
import { data, jsonLines } from "./support.js";

/** @param {unknown} value */
const json = (value) => JSON.parse(JSON.stringify(value));

test("dice give the stream's vectors", () => {
  for (const vector of jsonLines("vectors/stream.jsonl")) {
    let dice = new g.Dice(vector.seed);
    for (const label of vector.forks ?? []) dice = dice.fork(label);
    dice.seek(BigInt(vector.start ?? 0), { stream: BigInt(vector.stream ?? 0) });
    const [twin, { sides, faces }] = [g.Dice.fromText(dice.toText()), vector];
    const roll = () => (sides === "average" ? dice.rollAverage() : dice.roll(sides));
    assert.deepEqual(faces.map(roll), faces);
    assert.equal(dice.position, BigInt(vector.end));
    if (sides !== "average") assert.deepEqual(twin.rollMany(faces.length, { sides }), faces);
  }
});

test("a seed is text, bytes or a whole number", () => {
  assert.equal(new g.Dice(42).seed, "42");
  assert.equal(new g.Dice(2n ** 64n - 1n).seed, "18446744073709551615");
  assert.deepEqual(new g.Dice(Uint8Array.of(255, 0, 1)).seed, Uint8Array.of(255, 0, 1));
  assert.match(String(new g.Dice().seed), /^[0-9a-f]{32}$/);
  assert.equal(new g.Dice(1).fork("red").seed, null);
  for (const seed of [-1, 0.5, NaN, 2 ** 53, 2n ** 64n, ""]) {
    assert.throws(() => new g.Dice(seed), g.InvalidError);
  }
});

test("what WebAssembly would bend is refused", () => {
  const dice = new g.Dice(1);
  for (const sides of [0, 6.5, 2 ** 32 + 6, NaN]) {
    assert.throws(() => dice.roll(sides), { name: "InvalidError", status: "range" });
  }
  assert.throws(() => dice.fill(new Uint8Array(4), { sides: 256 }), g.InvalidError);
  assert.throws(() => new g.Army("Red\0Blue"), g.InvalidError);
  // @ts-expect-error The type is wrong.
  assert.throws(() => dice.roll("6"), TypeError);
  // @ts-expect-error So is the class.
  assert.throws(() => new g.Game(dice), TypeError);
  // @ts-expect-error The value is missing.
  assert.throws(() => new g.Officer("Ney").set("name", undefined), TypeError);
  // @ts-expect-error So is the word.
  assert.throws(() => new g.Rules("clausewitz", { "division.orders": [null] }), TypeError);
  // @ts-expect-error There is no such preset.
  assert.throws(() => new g.Rules("tricorn"), { name: "UnknownError", message: /tricorne/ });
  assert.equal(dice.position, 0n);
});

test("lengths are exact, and compare", () => {
  assert.equal(new g.Length('7"').micrometres, 177800);
  assert.equal(`${g.CM.times(18).plus("5mm")}`, "18.5cm");
  assert.equal(g.IN.times(3).minus(g.IN).in(g.MM), 50.8);
  assert.ok(new g.Length("10cm") > new g.Length("3in"));
  assert.ok(new g.Point("0cm", "0cm").distanceTo(["3cm", "-4cm"]).equals("5cm"));
  assert.throws(() => new g.Length("18"), g.InvalidError);
});

test("rules are a preset with changes", () => {
  const rules = new g.Rules("tricorne", { turns: 8, "adc.move": g.IN.times(18) });
  assert.equal(rules.number("adc.move"), 457200);
  assert.deepEqual([rules.with({ turns: 9 }).get("turns"), rules.get("turns")], ["9", "8"]);
  assert.deepEqual(rules.with({ "division.orders": ["go", "stay"] }).words("division.orders"), [
    "go",
    "stay",
  ]);
  assert.deepEqual([...g.Rules.fromText(rules.toText())], [...rules]);
  assert.equal(Object.keys(json(rules)).length, g.settings().length);
  assert.throws(() => rules.get("tunrs"), g.UnknownError);
  assert.throws(() => g.Rules.fromText("preset = tricorne\nturns = many\n"), { line: 2 });
  for (const preset of Object.values(g.Preset)) assert.ok(new g.Rules(preset).get("system"));
});

test("rolls explain themselves, and have exact odds", () => {
  const order = new g.OrderRoll({ general: 3, brigade: 4, distance: "18cm" });
  const { outcome, target, faces } = order.roll(new g.Dice(42));
  assert.deepEqual([outcome, target, faces], [4, 7, [3, 5]]);
  assert.equal(order.resolve(1, 1).special, "blunder");
  assert.match(String(order.resolve(3, 5)), /\b7\b/);
  assert.throws(() => order.resolve(7, 1), { status: "face" });
  assert.equal(String(order.odds().of("blunder")), "1/36");
  assert.equal(order.odds().atLeast(5).value, 10 / 36);

  assert.deepEqual(json(new g.InitiativeRoll().odds()), { 1: "5/9", 2: "1/3", 3: "1/9" });
  assert.equal(new g.PersonalityRoll().resolve(3).outcome, "steady");
  assert.equal(new g.RadiusRoll({ foot: true }).resolve(2, 3, 5).outcome, 5);
  const rolloff = new g.RolloffRoll({ initiative: 2, rival: 1 });
  assert.deepEqual([rolloff.resolve(3, 4).outcome, `${rolloff.odds().of(0)}`], [null, "21/31"]);
  assert.throws(() => rolloff.odds().mean(), TypeError);
  const inertia = new g.InertiaRoll({ personality: "political", initiative: 2, rules: "tricorne" });
  assert.deepEqual(json(inertia.odds()), { false: "1/3", true: "2/3" });
  const reading = new g.InterpretRoll({
    personality: "steady",
    order: "attack",
    rules: "tricorne",
  });
  assert.equal(reading.resolve(3).outcome, "attack");

  const hazard = new g.HazardRoll({ rules: new g.Rules("tricorne", { "adc.hazard": 1 }) });
  assert.deepEqual([hazard.resolve(1).outcome, hazard.resolve(2).outcome], [false, true]);
  assert.deepEqual(new g.RadiusRoll().cup, {
    dice: 3,
    sides: 6,
    lowest: 2,
    highest: 5,
    rerolls: 0,
  });

  const pips = new g.PipsRoll({ initiative: 2 });
  assert.equal(String(pips.odds({ rerolls: 1 }).mean()), "17/4");
  assert.deepEqual(json(pips.resolve(3).advise(1)), {
    reroll: true,
    ifKept: "3",
    ifRerolled: "7/2",
  });
  const terms = { initiative: 2, order: "attack", distance: "1cm", turns: 1 };
  assert.equal(String(g.obedience({ personality: "political", ...terms }).acted), "2/3");
});

test("an order is followed down to the troops", () => {
  const steady = /** @type {const} */ ({ personality: "steady", initiative: 1 });
  const terms = { ...steady, distance: "1in", then: [steady, { distance: "12in" }] };
  const chances = g.obedience({ ...terms, order: "attack", turns: 2 });
  assert.deepEqual(json(chances), { acted: "4/9", asWritten: "25/81" });
  assert.equal(String(g.meanDelay(terms)), "2");
  const stuck = new g.Rules("tricorne", { "pips.chart": "0,0,0,0,0,0" });
  assert.equal(g.meanDelay({ ...terms, rules: stuck }), null);
});

test("a roll is under its own rule set unless given another", () => {
  const rolls = [
    new g.PipsRoll({ initiative: 1 }),
    new g.PipsRoll({ initiative: 1, rules: "combined" }),
    new g.OrderRoll({ general: 3, brigade: 3, distance: "1cm" }),
  ];
  assert.deepEqual(
    rolls.map(({ rules }) => rules.toText()),
    [new g.Rules("tricorne"), new g.Rules("combined"), new g.Rules()].map((each) => each.toText()),
  );
});

test("armies make a scenario", () => {
  const red = new g.Army("Red");
  const chief = red.addOfficer("Jérôme", null, { rating: 2, x: "0cm", y: "0cm" });
  const place = { x: "1cm", y: "2in" };
  const radii = { radius: "10in", footRadius: "6in" };
  const brigadier = red.addOfficer("Soye", chief, { kind: "brigadier", ...radii, ...place });
  const line = red.addUnit("Line", chief, { objectives: [1, 3], arrives: "call", ...place });
  assert.throws(() => red.addUnit("Bad", chief, { rating: 9 }), { message: /1 to 5/ });
  const promoted = red.copy().officer("soye");
  promoted.promote();
  assert.deepEqual([promoted.kind, promoted.footRadius], ["general", null]);
  line.attach(brigadier);
  line.set("Facings", "green");
  assert.ok(line.commander?.equals(red.officer("soye")));
  assert.equal(`${brigadier.reach("foot")}`, "6in");
  assert.deepEqual(
    Array.from(red.copy(), (member) => member.name),
    ["Jérôme", "Soye", "Line"],
  );
  assert.throws(() => red.unit("bad"), g.UnknownError);

  const armies = [red, g.Scenario.example("quatre-bras").army("allied")];
  const scenario = new g.Scenario(armies, {
    objectives: [1, 2, 3, 4, 5, 6].map((n) => [n, { name: `Hill ${n}`, place: ["1cm", "2cm"] }]),
  });
  const piece = g.Scenario.fromText(scenario.toText()).pieces.get("line");
  assert.deepEqual(
    [piece?.commander, piece?.objectives, piece?.arrives, `${piece?.y}`, piece?.notes],
    ["soye", [1, 3], "call", "2in", { Facings: "green" }],
  );
  assert.deepEqual(json(scenario.objectives.get(2)), {
    name: "Hill 2",
    place: { x: "1cm", y: "2cm" },
  });
  assert.equal(scenario.withoutMap().pieces.get("line")?.x, null);
  assert.ok(scenario.mustered(1).pieces.get("soye")?.personality);
});

test("officers pass between armies, and both are kept as text", () => {
  const [french, corps] = [g.Scenario.example("quatre-bras").army("french"), new g.Army("Corps")];
  const reille = new g.Officer("Reille", { personality: "careful" });
  reille.set("Horse", "grey");
  const chief = corps.adopt(g.Officer.fromText(reille.toText()));
  const brigades = french.officer("foy").units.length;
  corps.adopt(french.officer("foy"), chief).succeed();
  assert.throws(() => french.officer("foy"), g.UnknownError);
  const kept = g.Army.fromText(corps.toText());
  assert.deepEqual([kept.chief?.id, kept.chief?.units.length], ["foy", brigades]);
  assert.deepEqual([chief.personality, corps.noteColumns], ["careful", ["Horse"]]);
});

test("a scenario's tree and places are corrected, and its faults are listed", () => {
  const read = g.Scenario.fromText(`name,commander,kind,order,worth
Ney,,general\nFoy,Ney,general,dither\nLine,Foy,foot,dawdle\nPicton,,general\nMill,,objective,,3`);
  assert.deepEqual([...read.faults("tricorne").keys()], ["foy", "line"]);
  assert.equal(read.faults("clausewitz").size, 0);
  assert.equal(read.with("foy", "commander", "picton").pieces.get("line")?.side, "picton");
  assert.equal(read.without("foy").pieces.get("line")?.commander, "ney");

  const placed = read
    .withPlaces([["foy", ["1cm", "2cm"]]])
    .withObjective(1, { place: ["3cm", "4cm"] });
  assert.equal(`${placed.pieces.get("picton")?.y}`, "2cm");
  assert.match(placed.toText(), /^,1,Mill,.*,3cm,4cm,3$/m);
  assert.throws(() => g.decodeText("Ney", { limit: 1 }), { remedy: "limit" });
});

test("an outline and pasted cells are imported with remarks, and corrected", () => {
  const cells = "Unit\tUnder\tGrit\nWellington\t\t2\nPicton\tWellington\t3\nKempt\tPicton\t1\n";
  const importer = new g.Import({ columns: { commander: "Under", rating: "Grit" } });
  importer.add(cells, { name: "Allied.tsv" });
  assert.equal(importer.scenario().sides.size, 1);
  assert.equal(importer.scenario().pieces.get("kempt")?.rating, 1);

  assert.equal(g.decodeText(Uint8Array.of(0x4a, 0xe9, 13, 10, 0xc3, 0xa9)), "Jé\né");
  assert.throws(() => g.decodeText("PK\x03\x04"), { status: "syntax" });
  const unaided = new g.Import().add(cells.replace("Grit", "Quality"), { name: "Allied" });
  assert.deepEqual(
    unaided.remarks.map(({ fault, line }) => [fault, line]),
    [[null, 1]],
  );

  const both = new g.Import()
    .add("Marshal Ney\n  Foy\n    1st Brigade\n", { name: "French" })
    .add("Wellington\n  5th Division\n    Kempt\n", { name: "Allied" });
  assert.ok(both.remarks.every(({ fault }) => fault === null));
  const read = both.scenario();
  const mended = read
    .with("kempt", "kind", "horse")
    .with("foy", "rating", 1)
    .withSide("wellington", "Allied");
  assert.deepEqual(
    [read.pieces.get("kempt")?.kind, mended.pieces.get("kempt")?.kind, mended.sides.get("allied")],
    ["foot", "horse", "Allied"],
  );
  assert.throws(() => read.with("foy", "rating", 9), /1 to 5/);
  assert.equal(new g.Game(mended).pieces.get("foy")?.rating, 1);

  const faulty = new g.Import().add("side,name,commander\nRed,Chief,\nRed,Line,Nobody\n");
  const faults = faulty.remarks.filter(({ fault }) => fault);
  assert.deepEqual(
    faults.map(({ file, line, column }) => [file, line, column]),
    [[0, 3, 3]],
  );
  assert.throws(() => faulty.scenario(), { line: 3 });
});

test("a doubted roster is refused until it is accepted", () => {
  const text = "Red Army\n  1st Division\nBlue Army\n  Line\n";
  const importer = new g.Import().add(text);
  assert.deepEqual(
    importer.remarks.map(({ fault, line }) => [fault, line]),
    [["doubt", 2]],
  );
  assert.throws(() => importer.scenario(), { status: "doubt", line: 2 });
  assert.throws(() => g.Scenario.fromText(text), { status: "doubt", line: 2 });
  assert.equal(importer.accept().pieces.size, 4);
  assert.equal(importer.summary.length, 2);
});

test("a roster is read from bytes in any of its encodings", () => {
  const text = data("1.0/roster.csv")
    .toString()
    .replace(/^\uFEFF/, "");
  const wide = Buffer.from(`\uFEFF${text}`, "utf16le");
  assert.equal(g.Scenario.fromText(wide).toText(), g.Scenario.fromText(text).toText());
  assert.throws(() => g.Scenario.fromText(text, { limit: 10 }), { status: "limit" });
});

test("a bag empties, and is refilled", () => {
  const [bag, dice] = [new g.Bag({ french: 2, allied: 1 }), new g.Dice(1)];
  bag.add("allied", 2, { nextTurn: true });
  bag.take("french");
  assert.deepEqual([bag.draw(dice), bag.draw(dice)].sort(), ["allied", "french"]);
  assert.throws(() => bag.draw(dice), g.RefusedError);
  // @ts-expect-error A bag's colours are part of its type.
  assert.throws(() => bag.take("prussian"), g.UnknownError);
  assert.deepEqual(g.Bag.fromText(bag.toText(), ["a", "b"]).counts({ nextTurn: true }), {
    a: 2,
    b: 3,
  });
  for (const colours of [[], ["a"], ["a", "b", "c"]]) {
    assert.throws(() => g.Bag.fromText(bag.toText(), colours), /colours/);
  }
  bag.refill();
  assert.deepEqual([bag.size, bag.copy().counts()], [5, { french: 2, allied: 3 }]);
});

test("an ADC rides by tape or on a map", () => {
  const rules = new g.Rules("clausewitz", { "adc.move": "10cm", "adc.actions": 2 });
  const adc = new g.Adc("35cm", { message: "Attack", rules });
  assert.deepEqual([adc.ride(), `${adc.distance}`, adc.place], [false, "15cm", null]);
  assert.throws(() => adc.ride(), g.RefusedError);
  adc.nextTurn();
  assert.deepEqual([adc.copy().ride(), adc.arrived, adc.copy().message], [true, false, "Attack"]);

  const rider = new g.Adc(["90cm", "0cm"], { start: ["0cm", "0cm"], rules });
  rider.aim(["30cm", "40cm"]);
  rider.ride(1);
  assert.equal(`${rider.place}`, "6cm 8cm");
  const again = g.Adc.fromText(rider.toText(), 7);
  assert.deepEqual([again.ride(), `${again.place}`, again.message], [false, "12cm 16cm", 7]);
});
