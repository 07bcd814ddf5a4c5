// The WebAssembly module beside the native command, on the same games of Quatre Bras. It fails if
// their tallies or their reports differ.
//
// usage: node benchmarks/wasm.js COMMAND [GAMES [ROUNDS]]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { Rules, Scenario, simulate, Study } from "galloper";

const [command, games = "5000", rounds = "9"] = process.argv.slice(2);
assert.ok(command, "usage: node benchmarks/wasm.js COMMAND [GAMES [ROUNDS]]");
const roster = fileURLToPath(new URL("../scenarios/quatre-bras.csv", import.meta.url));

function native() {
  const folder = mkdtempSync(join(tmpdir(), "galloper-"));
  const file = join(folder, "tally");
  const options = ["--seed", "1", "--games", games, "--commander", "standard", "--threads", "1"];
  // Node cannot ask for a child's processor time, but the shell can.
  const script = '"$@" >/dev/null && times';
  const times = execFileSync("sh", [
    "-c",
    script,
    "sh",
    command,
    "simulate",
    roster,
    ...options,
    "--tally",
    file,
  ]);
  const [, minutes, seconds] = /\n(\d+)m([\d.]+)s/.exec(times.toString()) ?? [];
  const tally = readFileSync(file, "utf8");
  rmSync(folder, { recursive: true });
  return { tally, seconds: 60 * Number(minutes) + Number(seconds) };
}

function wasm() {
  const scenario = Scenario.fromText(readFileSync(roster));
  const start = process.cpuUsage();
  const tally = simulate(scenario, { games: Number(games), seed: 1 });
  return { seconds: process.cpuUsage(start).user / 1e6, tally: tally.toText() };
}

const variants = [{ changes: { "foy.rating": 1 } }, { changes: { "adc.cost": 1 } }];
const rules = new Rules("clausewitz", { turns: 6 });
const study = new Study(Scenario.fromText(readFileSync(roster)), { seed: "1", rules, variants });
const asked = "--seed 1 --games 40 --set turns=6 --vs foy.rating=1 --vs adc.cost=1 --html";
assert.equal(
  study.play(40).report().toHtml(),
  execFileSync(command, ["simulate", roster, ...asked.split(" ")], { encoding: "utf8" }),
);

// The first run is the engine's chance to optimise.
wasm();
const ratios = Array.from({ length: Number(rounds) }, () => {
  const [ours, theirs] = [wasm(), native()];
  assert.equal(ours.tally, theirs.tally);
  return theirs.seconds / ours.seconds;
}).sort((a, b) => a - b);

const [least, median, most] = [0, ratios.length >> 1, -1].map((i) => ratios.at(i)?.toFixed(2));
console.log(`The same tallies, at ${median} of native speed (${least} to ${most}; target 0.5)`);
