import assert from "node:assert/strict";
import { test } from "node:test";
import * as g from "galloper";
import { data, dataIn, play } from "./support.js";

const quatreBras = g.Scenario.example("quatre-bras");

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
