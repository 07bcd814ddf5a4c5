import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as g from "galloper";
import { root } from "./support.js";

/**
 * @param {string} name
 * @param {g.Preset} preset
 */
const newGame = (name, preset) =>
  new g.Game(g.Scenario.example(name), { rules: new g.Rules(preset, { turns: 2 }), seed: 1 });

test("a line is taken wholly, or refused, or taken back by the host", () => {
  const game = newGame("quatre-bras", "clausewitz");
  const table = new g.Table(game, { automatic: { allied: "standard" } });
  const { choices, side } = table.say("next");
  const before = table.game;
  assert.equal(side, "french");
  assert.deepEqual(
    table.section("choices").map(({ text, number }) => [text, number]),
    choices.map(({ line, number }) => [line, number]),
  );

  assert.throws(() => table.say("dance"), g.GalloperError);
  assert.deepEqual([table.reply.ok, table.game.stateHash], [false, before.stateHash]);

  assert.equal(table.say(choices[0].line).duties.save, true);
  assert.ok(table.game.log.length > before.log.length);
  const { ok, error, code } = table.refuse("The storage is full");
  assert.deepEqual([ok, error, code], [false, "The storage is full", "system"]);
  assert.deepEqual([table.game.toText(), game.log], [before.toText(), []]);
  assert.throws(() => new g.Table(game, { automatic: { prussian: "random" } }), g.UnknownError);
});

/** A line that answers a table, whatever it asks. */
function answer(
  /** @type {g.Reply} */ { ask, choices, dice, wait, bag },
  /** @type {g.Dice} */ luck,
) {
  if (choices.length > 0) return choices[luck.roll(choices.length) - 1].line;
  if (ask.kind !== "game") return "";
  if (dice)
    return luck
      .rollMany(dice.count, { sides: 2 })
      .map((n) => dice.highest + 1 - n)
      .join(" ");
  if (wait === "chit") return Object.keys(bag ?? {}).find((side) => bag?.[side]) ?? "";
  return wait === "distance" ? "12cm" : "";
}

/** The replies of whole games, in every way of playing. */
function* replies() {
  const luck = new g.Dice(1);
  for (const table of [
    new g.Table(newGame("tape", "combined"), { realDice: true, realChits: true }),
    new g.Table(newGame("tape", "tricorne"), { secret: true, noSkip: true }),
    new g.Table(newGame("mollwitz", "tricorne"), { realDice: true }),
    new g.Table(newGame("quatre-bras", "clausewitz"), { automatic: { allied: "standard" } }),
  ]) {
    assert.throws(() => table.say("remove nobody"));
    yield table.reply;
    for (let { reply } = table, lines = 0; reply.wait !== "over"; lines++) {
      assert.ok(lines < 1000, "the game does not end");
      yield (reply = table.say(answer(reply, luck)));
    }
  }
}

function* exactReplies() {
  const table = new g.Table(newGame("tape", "clausewitz"), { exact: true });
  const queries = ["odds", "state", "hash", "rules", "rolls", "history", "judge roll", "story"];
  for (const line of ["next", ...queries, "chit red", "hint"]) yield table.say(line);
  assert.throws(() => table.say("send red r1"));
  yield table.reply;
}

/** Those that have a key, or a type under it, that none before them had. */
function* novel(/** @type {Iterable<object>} */ all) {
  const seen = new Set();
  for (const reply of all) {
    const before = seen.size;
    JSON.stringify(reply, (key, value) => (seen.add(`${key} ${value && typeof value}`), value));
    if (seen.size > before) yield JSON.stringify(reply);
  }
}

test("real replies have the keys and the types that are declared", (context) => {
  // Inside the package, so that it can be imported by its name.
  const folder = mkdtempSync(fileURLToPath(new URL("build-wasm/replies-", root)));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "replies.ts");
  writeFileSync(
    file,
    `import type { ExactReply, Reply } from "galloper";
     export const forPeople: Reply[] = [${[...novel(replies())].join(",\n")}];
     export const forPrograms: ExactReply[] = [${[...novel(exactReplies())].join(",\n")}];`,
  );
  const options = "--strict --noEmit --module nodenext --lib es2022 --skipLibCheck".split(" ");
  const { stdout, status } = spawnSync("node_modules/.bin/tsc", [...options, file], { cwd: root });
  assert.deepEqual([stdout.toString(), status], ["", 0]);
});

test("a host that keeps only the text loses nothing", () => {
  const game = new g.Game(g.Scenario.example("quatre-bras"), { seed: "1815" });
  const table = new g.Table(game);
  for (const line of ["as french next", "as allied next", "remove foy", "as allied 1", "1"]) {
    const reloaded = g.Table.fromText(table.toText());
    assert.deepEqual(reloaded.say(line), table.say(line));
    reloaded.free();
  }
  assert.equal(table.reply.pieces?.foy?.presence, "removed");
  assert.equal(table.news("french").ask.kind, "wait");
  assert.throws(() => table.say("as allied x\0"), g.InvalidError);
  assert.equal(table.reply.viewer, "allied");
  assert.deepEqual(Object.keys(table.say("news", ["viewer", "log"])), ["ok", "viewer", "log"]);

  const older = g.Table.fromText(game.toText());
  assert.equal(older.resume().ask.kind, "which");
  assert.equal(older.resume({ automatic: { french: "standard" } }).viewer, "allied");
});
