import assert from "node:assert/strict";
import { test } from "node:test";
import * as g from "galloper";

const scenario = g.Scenario.example("quatre-bras");
const rules = new g.Rules("clausewitz", { turns: 5 });
const variants = [{ changes: { "french.rating": 5 } }, { changes: { "adc.cost": 1 }, name: "<b>" }];

test("a change goes to the rules, a piece or a side's officers, and only to copies", () => {
  const varied = g.vary(scenario, rules, { "adc.cost": 1, "Foy.rating": 1, "allied.rating": 5 });
  const rating = (/** @type {string} */ id) => varied.scenario.pieces.get(id)?.rating;
  assert.deepEqual(["foy", "jamin", "wellington", "picton"].map(rating), [1, 2, 5, 5]);
  assert.deepEqual([varied.rules.get("adc.cost"), rules.get("adc.cost")], ["1", "2"]);
  assert.equal(scenario.pieces.get("foy")?.rating, 2);
  assert.throws(() => g.vary(scenario, rules, { "foy.ratng": 1 }), /nearest is "rating"/);
});

test("a study gives the same report however its games are split", () => {
  const options = { seed: "1", rules, variants };
  const whole = new g.Study(scenario, options).play(30).report();
  const split = new g.Study(scenario, options).play(1).play(0).play(29);
  assert.equal(split.games, 30);
  assert.equal(split.report().toHtml(), whole.toHtml());

  const { runs, planner, ranking } = whole.toJSON();
  assert.deepEqual(
    runs.map((run) => run.label),
    ["baseline", "french.rating=5", "<b>"],
  );
  assert.equal(planner?.games, 30);
  assert.deepEqual(
    whole.summary.tables[0]?.rows.map((row) => row[1]),
    ranking.map((run) => runs[run]?.label),
  );
});

test("a report is made from any tallies, and outlasts them", () => {
  const tallies = [rules, rules.with({ "adc.cost": 1 })].map((each) =>
    g.simulate(scenario, { games: 30, seed: 1, rules: each }),
  );
  const report = new g.Report(tallies, { rank: "acting", title: "Cheap <ADCs>" });
  const shares = tallies.map((tally) => tally.estimate("acting", null).value ?? 0);
  for (const tally of tallies) tally.free();
  assert.deepEqual(
    report.answer.match(/[\d.]+%/g),
    shares.map((share) => `${(100 * share).toFixed(1)}%`),
  );
  for (const { measure } of report.summary.charts)
    assert.match(report.toSvg(measure), /^<svg xmlns.*Cheap &#60;ADCs&#62;.*<\/svg>\n$/s);
  assert.equal(report.toSvg(), report.toSvg("acting"));
  assert.throws(() => report.toSvg("pips"), g.UnknownError);
});

test("what cannot be compared is refused before any game, and nothing is left behind", () => {
  const other = g.Scenario.example("scattered");
  const refuse = () => {
    assert.throws(
      () => new g.Study(scenario, { seed: 1, variants: [{ scenario: other }] }),
      /sides/,
    );
    assert.throws(() => new g.Study(scenario, { seed: 1, variants: [{ changes: { turns: 0 } }] }));
  };
  refuse();
  const before = g.memorySize();
  for (let i = 0; i < 200; i++) refuse();
  assert.equal(g.memorySize(), before);
});
