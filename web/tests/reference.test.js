// The quick reference is made from the rules in force, and fits a phone and one printed page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { command, fileOf, phone, Player } from "./player.js";

/**
 * Opens the reference of a game that the command has saved, and checks that it fits.
 * @param {import("node:test").TestContext} t
 * @param {string} rules A preset and any changes, with spaces between.
 */
async function referenceOf(t, rules, steps = "") {
  const [preset = "", ...changes] = rules.split(" ");
  const path = fileOf("reference.txt", "");
  const options = ["--rules", preset, ...changes.flatMap((change) => ["--set", change])];
  const scenario = `scenarios/${preset.startsWith("tricorne") ? "mollwitz" : "quatre-bras"}.csv`;
  command(
    ["play", scenario, ...options, "--seed", "1", "--save", path, "--force", "--json"],
    steps,
  );
  const player = await Player.arrive(t, phone);
  await player.field("Open a save").setInputFiles(path);
  await player.press(/nothing secret/, "Papers", /^Quick reference/);

  const sheet = player.page.locator(".reference");
  const overflow = await sheet.evaluate((element) => element.scrollWidth - element.clientWidth);
  assert.equal(overflow, 0);
  const pdf = await player.page.pdf({ format: "Letter" });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length, 1);

  /** @param {string} title */
  const part = (title) =>
    sheet.locator("section").filter({ has: player.page.getByRole("heading", { name: title }) });
  return {
    titles: await sheet.getByRole("heading", { level: 3 }).allInnerTexts(),
    /** @param {string} title */
    text: (title) => part(title).innerText(),
    /** @param {string} title */
    rows: async (title) =>
      (await part(title).locator("tbody tr").allInnerTexts()).map((row) =>
        row.replaceAll("\t", " | "),
      ),
  };
}

test("the published order roll is there in full", async (t) => {
  const sheet = await referenceOf(t, "clausewitz");
  assert.equal((await sheet.rows("The order roll: 2d6"))[2]?.split(" | ")[4], "7 58%");
  assert.deepEqual(await sheet.rows("Distance"), [
    "Up to 8cm | 0",
    "Under 16cm | −1",
    "Under 24cm | −2",
    "Under 32cm | −3",
    "Under 40cm | −4",
    "Under 48cm | −5",
    "Each further 8cm, or part | −1 more",
  ]);
  assert.deepEqual(await sheet.rows("Actions"), [
    "Natural 12 | 6",
    "Made | 5",
    "Missed by 1 | 4",
    "Missed by 2 | 3",
    "Missed by 3 | 2",
    "Missed by 4 | 1",
    "Missed by 5 or more | 0",
    "Natural 2 | 0, blunder",
  ]);
  assert.ok(!sheet.titles.includes("Inertia") && !sheet.titles.includes("Re-rolls"));
});

test("the combined rules show their charts and house rules, and the umpire's changes", async (t) => {
  const sheet = await referenceOf(
    t,
    "combined order.made=1,1,3,2 order.dice=3d6 order.blunder=3 order.perfect=13 " +
      "order.range=20cm order.attached=2 adc.hazard=1 adc.cost=3 chits.end=2 inertia.careful=0",
    `${"roll\n".repeat(60)}rule order.missed 1/stop,0/stop\n`,
  );
  assert.deepEqual(await sheet.rows("Actions"), [
    "Made by 3 or more | 2",
    "Made by 2 | 3",
    "Made by 0 to 1 | 1",
    "Missed by 1 | 1, stop",
    "Missed by 2 or more | 0, stop",
    "Natural 3 to 4 | 0, blunder",
  ]);
  assert.match(await sheet.text("Actions"), /a blunder or a stop, the general is done/);
  assert.deepEqual(await sheet.rows("Distance"), [
    "Up to 8cm | 0",
    "Under 16cm | −1",
    "Up to 20cm | −2",
    "Over 20cm | always 0 actions",
    "Within 2cm | +2 as well",
  ]);
  assert.match(await sheet.text("The turn"), /2 end chits.*adds the difference/s);
  assert.match(await sheet.text("ADCs"), /8cm × 5 a turn.*lost on a d6 of 1/);
  assert.ok((await sheet.rows("Points")).includes("Send an ADC | 3"));
  assert.equal((await sheet.rows("Inertia"))[3], "Careful | 1 | 2 | 3");
  assert.deepEqual(await sheet.rows("Re-rolls"), ["Re-rolls a turn | 0 | 1 | 2"]);
});

test("settings at the ends of their ranges still make a sheet", async (t) => {
  const cells = Array.from({ length: 16 }, (_, cell) => `${100 - cell}/stop`).join();
  const sheet = await referenceOf(
    t,
    `clausewitz order.made=${cells} order.actions=100 order.step=300m order.free=0 ` +
      "order.target=20 adc.move=300m adc.actions=100",
  );
  const actions = await sheet.rows("Actions");
  assert.deepEqual(
    [actions[1], actions.at(-2)],
    ["Made by 15 or more | 85, stop", "Missed | 100, less 1 a point"],
  );
});

test("Tricorne Wars shows its pips, its opening turn and its ladder", async (t) => {
  const sheet = await referenceOf(
    t,
    "tricorne-2007 pips.chart=0,1,1,2,2,9 interpret.steady=h,0,0,0,0,+3 " +
      "ladder=storm,assault,attack,advance,defend,hold",
  );
  assert.deepEqual(await sheet.rows("Pips"), [
    "Pips | 0 | 1 | 1 | 2 | 2 | 9",
    "Re-rolls a turn | 0 | 1 | 2",
  ]);
  assert.equal((await sheet.rows("Inertia"))[2], "Steady | 3 (4) | 4 (5) | 5 (5) | 2 (3)");
  assert.equal((await sheet.rows("Interpretation"))[2], "Steady | Hold | 0 | 0 | 0 | 0 | +3");
  assert.match(await sheet.text("Interpretation"), /Storm\s+Assault/);
  assert.match(await sheet.text("ADCs"), /24in a turn/);
});

test("a chart typed into the house rules is played by, and is on the sheet", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.setUp(/Quatre Bras/);
  await player.page.getByText("Change settings").click();
  await player.page.getByText("Order rolls", { exact: true }).click();
  await player.field("order.made").fill("7/stop");
  await player.field("order.missed").fill("7/stop");
  await player.press("Begin the game");
  await player.playUntilTurn(3);
  await player.press("Papers", /^Quick reference/);
  const missed = player.page.getByRole("row", { name: /^Missed/ });
  assert.equal(await missed.getByRole("cell").innerText(), "7, stop");
  await player.press("Back to the game", /^The story/);
  await player.sees(/is stopped/);
});
