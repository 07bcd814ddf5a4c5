import assert from "node:assert/strict";
import { test } from "node:test";
import * as g from "galloper";
import { data, dataIn, play } from "./support.js";

const quatreBras = g.Scenario.example("quatre-bras");

test("a host with its own geometry is told where to measure", () => {
  const rules = new g.Rules().with({ "distances.asked": true });
  const game = new g.Game(quatreBras, { rules });
  for (const step of ["next", "chit french", "save ney", "chit french"]) game.apply(step);
  game.apply("send ney foy");
  const places = game.prompt.ends?.map(({ x, y }) => `${x} ${y}`);
  assert.deepEqual(places, ["90cm 8cm", "92cm 22cm"]);
  game.apply("distance 80cm");
  assert.equal(Math.round(game.adcs[0].place?.y.in("1cm") ?? 0), 15);
});

test("an order, from its prompt to its events", () => {
  const game = new g.Game(g.Scenario.example("tape"));
  game.apply("next");
  assert.equal(JSON.stringify(game.odds()), '{"red":"1/2","blue":"1/2"}');
  for (const step of ["chit red", "order r2 r2a", "distance 18cm"]) game.apply(step);
  const { wait, officer, unit, dice, faces, roll, result } = game.prompt;
  assert.deepEqual(
    [wait, officer, unit, dice, faces, result, game.dice],
    ["dice", "r2", "r2a", 2, [1, 2, 3, 4, 5, 6], null, null],
  );
  assert.ok(roll?.kind === "order");
  assert.deepEqual([roll.general, roll.brigade, `${roll.distance}`], [5, 5, "18cm"]);
  assert.deepEqual([...game.odds()], [...roll.odds()]);
  assert.throws(() => game.apply("roll"), g.RefusedError);

  const [rolled, actions] = game.apply("dice 6 5");
  assert.deepEqual([rolled.result?.faces, rolled.result?.outcome], [[6, 5], 4]);
  assert.deepEqual([actions.piece, actions.target, actions.value], ["r2", "r2a", 4]);
  assert.equal(game.pieces.get("r2a")?.actions, 4);
  assert.equal(game.rollsInLast(4), 2);
  game.undo();
  assert.equal(game.pieces.get("r2a")?.actions, 0);
});

test("every event of whole games can be read", () => {
  for (const preset of Object.values(g.Preset)) {
    const scenario = preset.startsWith("tricorne") ? g.Scenario.example("mollwitz") : quatreBras;
    const rules = new g.Rules(preset, { turns: 3 });
    const game = play(new g.Game(scenario, { rules, seed: preset }), Infinity);
    assert.deepEqual([game.prompt.turn, game.events.at(-1)?.kind], [3, "over"]);
    /** @type {g.Figure[]} */
    const turns = game.history().flatMap(({ kind, value }) => (kind === "turn" ? [value] : []));
    assert.deepEqual(turns, [1, 2, 3]);
  }
});

test("the saves of 1.0 open whole", () => {
  for (const name of dataIn("1.0").filter((each) => each.endsWith(".save"))) {
    const game = g.Game.fromText(data(`1.0/${name}`));
    assert.ok(game.log.length > 0);
    assert.equal(g.Game.fromText(game.toText()).stateHash, game.stateHash);
  }
});

test("a save that is cut off is refused, or recovered", () => {
  const save = play(new g.Game(quatreBras, { seed: 1 }), 40).toText();
  const cut = save.split("\n").slice(0, -5).join("\n") + "\n";
  assert.throws(() => g.Game.fromText(cut), { status: "damaged" });
  const { game, fault } = g.Game.recover(cut);
  assert.deepEqual([game.log.length, fault?.status], [37, "damaged"]);
  assert.equal(g.Game.recover(save).fault, null);
});

test("a tally is the same however it is split", () => {
  const whole = g.simulate(quatreBras, { games: 40, seed: 1 });
  const [early, late] = [0, 20].map((first) =>
    g.simulate(quatreBras, { games: 20, first, seed: 1 }),
  );
  assert.equal(g.Tally.fromText(early.toText()).plus(late).toText(), whole.toText());
  assert.throws(() => whole.plus(late), g.InvalidError);
  assert.deepEqual([whole.games, whole.commander, whole.game(3).over], [40, "standard", true]);

  const acting = whole.estimate("acting", "french");
  const row = whole.toRows().find((each) => each.measure === "acting" && each.bin === null);
  assert.ok(row);
  assert.deepEqual([row.estimate, acting.value], [acting, row.numerator / row.denominator]);
  assert.equal(acting.minus(acting).value, 0);
  assert.throws(() => whole.estimate("pips", "french"), g.UnknownError);
});

test("a variant is compared game by game, and a host can play the games", () => {
  const rules = new g.Rules("clausewitz", { turns: 2 });
  const experiment = { rules, games: 30, seed: 1 };
  const baseline = g.simulate(quatreBras, experiment);
  const variant = g.simulate(quatreBras, { ...experiment, rules: rules.with({ "adc.cost": 4 }) });
  const { difference, paired } = variant.compare(baseline, "actions", null);
  const apart = variant.estimate("actions", null).minus(baseline.estimate("actions", null));
  assert.deepEqual([paired, difference.value], [true, apart.value]);

  const hosted = g.simulate(quatreBras, {
    ...experiment,
    commander: (game) => play(game, Infinity),
  });
  assert.deepEqual([hosted.commander, hosted.toRows()], ["host", baseline.toRows()]);
  assert.throws(() => g.simulate(quatreBras, { ...experiment, commander() {} }), g.GalloperError);
});

test("a view hides the enemy's secrets, and cannot be played", () => {
  const game = play(new g.Game(quatreBras, { seed: 1 }), 200);
  const [french, allied] = [game.view("french"), game.view("allied")];
  assert.deepEqual(french.pieces.get("bachelu"), game.pieces.get("bachelu"));
  const { objectives, points, active, x } = allied.pieces.get("bachelu") ?? {};
  assert.deepEqual(
    [objectives, points, active, x],
    [null, game.pieces.get("bachelu")?.points, true, french.pieces.get("bachelu")?.x],
  );
  const delivered = (/** @type {g.Game} */ seen) =>
    seen.history().some(({ kind, side }) => kind === "objective" && side === "french");
  assert.deepEqual([delivered(french), delivered(allied)], [true, false]);
  assert.ok(allied.history().every((event) => event.step === null));
  assert.throws(() => allied.apply("next"), g.RefusedError);
  assert.throws(() => allied.copy().toText(), { name: "RefusedError", message: /side's view/ });
});

test("a view's choices do in the game what they say, and its pieces keep their order", () => {
  const game = new g.Game(quatreBras, { seed: 1815 });
  let known = /** @type {string[]} */ ([]);
  while (!play(game, 7).over) {
    const view = game.view("allied");
    assert.deepEqual([...view.pieces.keys()].slice(0, known.length), known);
    known = [...view.pieces.keys()];
    for (const choice of view.parsedChoices) {
      const tried = game.copy();
      tried.apply(choice.text);
      assert.equal(tried.log.at(-1), choice.text);
      tried.free();
    }
    view.free();
  }
  assert.equal(known.at(-1), "guiton");
});

test("all of a view can be read at every step", () => {
  for (const preset of /** @type {const} */ (["combined", "tricorne"])) {
    const scenario = g.Scenario.example(preset === "tricorne" ? "mollwitz" : "quatre-bras");
    const game = new g.Game(scenario, { rules: new g.Rules(preset, { turns: 2 }), seed: 2 });
    const waits = new Set();
    while (!play(game, 1).over) {
      const view = game.view([...scenario.sides.keys()][1]);
      assert.ok(JSON.stringify([view.prompt, view.choices, view.events, view.adcs, view.bag]));
      waits.add(view.prompt.wait);
      view.free();
    }
    assert.ok(waits.has("other_side") && waits.has("choice"));
  }
});

test("a roll in the history keeps the rules of its time", () => {
  const game = new g.Game(quatreBras, { seed: 1 });
  const told = /** @type {(string | undefined)[]} */ ([]);
  for (const change of ["order.target 2", "order.dice 3d6", "order.target 12"]) {
    game.play({ lastTurn: game.prompt.turn + 3 });
    const rolls = game.history(told.length).map(({ result }) => result?.toString());
    assert.ok(rolls.some(Boolean));
    told.push(...rolls, undefined);
    game.apply(`rule ${change}`);
  }
  const history = game.history();
  assert.deepEqual(
    history.map(({ result }) => result?.toString()),
    told,
  );
  const targets = history.flatMap(({ result }) => result?.roll.rules.get("order.target") ?? []);
  assert.deepEqual([...new Set(targets)], [new g.Rules().get("order.target"), "2"]);
});

test("the history is every step's events, and a fork has other dice", () => {
  const game = new g.Game(quatreBras, { seed: 1 });
  const told = Array.from({ length: 60 }, () => game.apply(game.suggest())).flat();
  assert.deepEqual(
    game.history().map((event) => event.text),
    told.map((event) => event.text),
  );
  assert.deepEqual(
    game.history(told.length - 1).map((event) => event.step),
    [59],
  );

  const [same, other] = [game.copy(), game.fork("other")];
  assert.equal(other.stateHash, game.stateHash);
  const [ours, copied, forked] = [game, same, other].map((each) => play(each, 100).stateHash);
  assert.ok(ours === copied && ours !== forked);
  assert.equal(game.fork(null).dice, null);
});

test("a step is judged without being taken", () => {
  const game = new g.Game(quatreBras);
  for (const step of ["next", "chit french"]) game.apply(step);
  const { legal, side, officer, refusal } = game.judge("save ney");
  assert.deepEqual([legal, side, officer, refusal], [true, "french", "ney", null]);
  const poor = game.judge("send ney foy");
  assert.deepEqual(
    [poor.legal, poor.refusal, poor.piece, poor.figure, poor.limit],
    [false, "points", "ney", 1, 2],
  );
  assert.throws(() => game.apply("send ney foy"), { message: poor.text });
  assert.equal(game.judge("dance").refusal, "unknown");
  assert.equal(game.log.length, 2);
  assert.deepEqual(
    g
      .verbs()
      .filter(({ verb }) => ["save", "remove"].includes(verb))
      .map(({ umpire }) => umpire),
    [false, true],
  );
});

test("the umpire's steps change rules, names and armies, and undo puts them back", () => {
  const game = new g.Game(quatreBras, { rules: new g.Rules("clausewitz", { "chits.end": 2 }) });
  assert.equal(game.rules.get("turns"), "30");
  game.apply("rule turns 5");
  assert.equal(game.apply("note Rain à midi")[0].value, "Rain à midi");
  game.apply("replace foy Jamin");
  assert.deepEqual([game.rules.get("turns"), game.pieces.get("foy")?.name], ["5", "Jamin"]);
  assert.equal(game.army("french").officer("foy").name, "Jamin");
  assert.equal(game.log[1], "note Rain à midi");
  game.undo(3);
  assert.deepEqual([game.rules.get("turns"), game.pieces.get("foy")?.name], ["30", "Foy"]);

  game.apply("next");
  assert.equal(game.bag?.get("end"), 2);
  assert.deepEqual(game.odds().outcomes, ["french", "allied", "end"]);
});

test("steps and events come in their parts", () => {
  const game = new g.Game(quatreBras, { seed: 1 });
  const [set] = game.apply("set foy objectives 2 3");
  const [placed] = game.apply("place foy 10cm 2in");
  assert.deepEqual([set.value, set.detail, `${placed.detail}`], ["objectives", [2, 3], "10cm 2in"]);
  for (const step of ["tell allied Beware", "next", "roll"]) game.apply(step);
  const drawn = game.prompt.side;
  assert.deepEqual(
    game.parsedLog.map(({ verb, piece, target, value, place }) => [
      verb,
      piece,
      target,
      value,
      place?.x.in(g.CM),
    ]),
    [
      ["set", "foy", null, [2, 3], undefined],
      ["place", "foy", null, null, 10],
      ["tell", null, "allied", "Beware", undefined],
      ["next", null, null, null, undefined],
      ["roll", null, null, drawn, undefined],
    ],
  );
  for (const { verb, piece, target, value, text } of play(game, 150).parsedLog.slice(5)) {
    if (["save", "send", "order", "division", "spend"].includes(verb)) {
      assert.equal([verb, piece, target, value].filter((part) => part !== null).join(" "), text);
    }
  }
  assert.deepEqual(
    game.parsedChoices.map((step) => step.text),
    game.choices,
  );
});

test("a commander plays on in one call as he would step by step", () => {
  const game = new g.Game(quatreBras, { seed: 1 });
  const [twin, before] = [game.copy(), game.pieces];
  const steps = game.play({ lastTurn: 2 });
  assert.deepEqual([game.prompt.turn, game.prompt.wait], [2, "next"]);
  assert.deepEqual([game.log, game.pieces], [play(twin, steps).log, twin.pieces]);
  assert.notDeepEqual(game.pieces, before);
  assert.ok(game.fork(2).play({ commander: "planner", lastTurn: 3 }) > 0);
});
