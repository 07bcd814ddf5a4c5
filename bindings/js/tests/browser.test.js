// The package as it is built, in headless Chromium. CHROMIUM names the browser, if not the PATH.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import * as galloper from "galloper";
import { Scenario, simulate } from "galloper";
import { chromium } from "playwright-core";
import { dataIn, jsonLines, root } from "./support.js";
import { playWorkedGame } from "./worked.js";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

// Every request is answered from the checkout, so nothing listens and nothing leaves.
const page = await browser.newPage();
const imports = { galloper: "/bindings/js/dist/index.js", worked: "/bindings/js/tests/worked.js" };
const html = `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>`;
await page.route("**/*", (route) => {
  const { pathname } = new URL(route.request().url());
  if (pathname === "/") return route.fulfill({ contentType: "text/html", body: html });
  return route.fulfill({ path: fileURLToPath(new URL(`.${pathname}`, root)) });
});
await page.goto("http://galloper.invalid/");

for (const name of dataIn("games")) {
  test(`${name} is played in Node and in Chromium, to the same save`, async () => {
    const lines = jsonLines(`games/${name}`);
    const inNode = playWorkedGame(lines);
    assert.equal(inNode.steps, lines.filter((line) => line.ok).length);
    const inChromium = await page.evaluate(
      async ({ module, text }) => (await import(module)).playWorkedGame(JSON.parse(text)),
      { module: "worked", text: JSON.stringify(lines) },
    );
    assert.deepEqual(inChromium, inNode);
  });
}

test("the single file is the whole package, as a plain script", async () => {
  const plain = await browser.newPage();
  const path = fileURLToPath(import.meta.resolve("galloper/galloper.min.js"));
  await plain.addScriptTag({ path });
  assert.deepEqual(await plain.evaluate("Object.keys(Galloper).sort()"), Object.keys(galloper));
  const tally = await plain.evaluate(`
    const { Scenario, simulate } = Galloper;
    simulate(Scenario.example("mollwitz"), { games: 3, seed: "Jérôme" }).toText()`);
  const inNode = simulate(Scenario.example("mollwitz"), { games: 3, seed: "Jérôme" });
  assert.equal(tally, inNode.toText());
  const refusal = `try { new Galloper.Rules("naval"); } catch (error) { error.name; }`;
  assert.equal(await plain.evaluate(refusal), "UnknownError");
});

test("Chromium makes fresh seeds, grows its memory, and tallies as Node does", async () => {
  const { seeds, grown, tally } = await page.evaluate(async () => {
    const { Dice, memorySize, Scenario, simulate } = await import("galloper");
    const [scenario, before] = [Scenario.example("quatre-bras"), memorySize()];
    new Dice(1).fill(new Uint8Array(before));
    return {
      seeds: [new Dice().seed, new Dice().seed],
      grown: memorySize() > before,
      tally: simulate(scenario, { games: 20, seed: "Jérôme" }).toText(),
    };
  });
  assert.notEqual(seeds[0], seeds[1]);
  assert.ok(grown);
  const inNode = simulate(Scenario.example("quatre-bras"), { games: 20, seed: "Jérôme" });
  assert.equal(tally, inNode.toText());
});
