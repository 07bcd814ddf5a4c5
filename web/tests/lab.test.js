// The odds calculator and "Test a rule", each against what the command says.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { command, desktop, fileOf, phone, Player } from "./player.js";

/** @param {import("node:test").TestContext} t @param {string} link */
async function visit(t, link, device = desktop) {
  const player = await Player.arrive(t, device);
  await player.page.getByRole("link", { name: link }).click();
  return player;
}

/** @param {Player} player */
const fitsTheScreen = async ({ page }) =>
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

/** The fractions of each column, by outcome; a certainty has none. @param {Player} player */
const fractionsOn = ({ page }) =>
  page.locator(".chances tbody tr").evaluateAll((rows) =>
    [2, 3].map((column) =>
      Object.fromEntries(
        rows.flatMap(({ children }) => {
          const fraction = children[column]?.querySelector("small")?.textContent;
          return fraction ? [[children[0]?.textContent.toLowerCase(), fraction]] : [];
        }),
      ),
    ),
  );

/** @param {string} words */
const odds = (words) => JSON.parse(command(["odds", ...words.split(" "), "--json"]));

describe("the odds calculator", () => {
  test("follows its inputs, with a chart of house rules beside the standard ones", async (t) => {
    const player = await visit(t, "The odds", phone);
    await player.pick("Brigade's rating", "4");
    await player.field("Distance").fill("30");
    const question = "order --general 3 --brigade 4 --distance 30cm";
    assert.deepEqual(await fractionsOn(player), [odds(question).odds, {}]);

    await player.pick("Re-rolls", "1");
    await player.field("order.made").fill("1,1,2,3");
    await player.field("order.missed").fill("0/stop");
    const standard = odds(`${question} --rerolls 1`);
    const house = odds(
      `${question} --rerolls 1 --set order.made=1,1,2,3 --set order.missed=0/stop`,
    );
    assert.deepEqual(await fractionsOn(player), [
      standard.odds,
      { ...house.odds, "a stop": house.stop },
    ]);
    const [above, below] = house.mean.split("/");
    await player.sees(`${(above / below).toFixed(2)} House`);
    await fitsTheScreen(player);

    await player.page.reload();
    await player.pick("Chance", "At least");
    const [, atLeast] = await fractionsOn(player);
    assert.deepEqual([atLeast?.[1], atLeast?.[4]], [house.at_least[1], house.at_least[6]]);
  });

  test("answers for every roll as the command does", async (t) => {
    const player = await visit(t, "The odds");
    const officer = "--personality steady --initiative 1";
    for (const [roll, question, key, value] of /** @type {const} */ ([
      ["An ADC's ride", "hazard", "adc.hazard", "2"],
      ["Inertia", `inertia ${officer}`, "inertia.steady", "1"],
      [
        "Reading an order",
        "interpret --personality steady --order attack",
        "interpret.steady",
        "h,0,0,0,+1,+1",
      ],
      ["Pips", "pips --initiative 1", "pips.chart", "0,2,2,3,3,9"],
      ["The roll-off", "rolloff --initiative 1,1"],
      ["An officer's initiative", "initiative"],
      ["An officer's personality", "personality"],
      ["An officer's radius", "radius"],
    ])) {
      await player.field("Roll").selectOption(roll);
      if (key) await player.field(key).fill(value);
      const shown = (await fractionsOn(player))[key ? 1 : 0] ?? {};
      const wanted = odds(key ? `${question} --set ${key}=${value}` : question).odds;
      assert.deepEqual(Object.values(shown).sort(), Object.values(wanted).sort(), roll);
    }

    await player.field("Roll").selectOption("Obeying a new order");
    const { within } = odds(`obeyed ${officer} --order attack --distance 18cm`);
    const [acted = {}] = await fractionsOn(player);
    assert.deepEqual(
      Object.values(acted),
      within.map((/** @type {{acted: string}} */ each) => each.acted),
    );
  });

  test("says what is wrong, and shows no figures for it", async (t) => {
    const player = await visit(t, "The odds");
    await player.field("Distance").fill("far");
    await player.page.getByRole("alert").getByText("far").waitFor();
    assert.equal(await player.page.locator(".chances").count(), 0);
    await player.field("Distance").fill("0");
    await player.field("order.made").fill("many");
    await player.sees("Left out until mended: order.made.");

    await player.field("Roll").selectOption("Reading an order");
    const rules = fileOf("ladder.txt", "preset = tricorne\nladder = charge,hold\n");
    await player.page.getByLabel("Load rules").setInputFiles(rules);
    await player.sees(/^House: .*attack/);
  });
});

/** The command's report on an experiment. @param {string[]} words */
const simulated = (...words) => command(["simulate", "--seed", "1815", "--games", "20", ...words]);

/** @param {Player} player */
async function runTest(player) {
  await player.field("Seed").fill("1815");
  await player.field("Games").fill("20");
  await player.press("Run the test");
  const report = player.page.getByRole("region", { name: "The report" });
  await report.waitFor();
  return report;
}

/** Words, without the spaces that lay them out. @param {string} text */
const flowed = (text) => text.trim().split(/\s+/).join(" ");

describe("testing a rule", () => {
  test("gives the command's verdict, figures and charts for a setting and a rating", async (t) => {
    const player = await visit(t, "Test a rule", phone);
    await player.press("Add a variant");
    await player.field("What to change").last().selectOption("Foy");
    await player.field("New value").last().selectOption("1");
    const report = await runTest(player);
    const words = [
      "quatre-bras",
      "--title",
      "Quatre Bras",
      "--vs",
      "adc.cost=1",
      "--vs",
      "foy.rating=1",
    ];

    const { answer, headline } = JSON.parse(simulated(...words, "--json", "--commander", "both"));
    assert.equal(await report.locator(".verdict").innerText(), answer);
    const printed = flowed(simulated(...words));
    const rows = await report.locator("tbody tr").allInnerTexts();
    assert.ok(rows.length > 3);
    assert.deepEqual(
      rows.filter((row) => !printed.includes(flowed(row))),
      [],
    );
    assert.equal(await player.download("Download the report"), simulated(...words, "--html"));
    assert.equal(
      await player.download("Download every figure"),
      simulated(...words, "--csv", "--commander", "both"),
    );
    assert.equal(
      await player.download(/^Download the chart/),
      simulated(...words, "--svg", headline),
    );
    const chart = report.getByRole("img").first();
    assert.ok(await chart.evaluate((/** @type {HTMLImageElement} */ image) => image.naturalWidth));
    await fitsTheScreen(player);
  });

  test("takes armies with no places, a side's officers and another preset", async (t) => {
    const player = await visit(t, "Test a rule");
    await player.pick("Scenario", /Your own armies/);
    const armies =
      "Side,Name,Commander,Kind\nRed,<b>Ann,,general\nRed,Guard,<b>Ann,foot\nBlue,Bea,,general\nBlue,Line,Bea,foot\n";
    await player.page.getByLabel("Add files").setInputFiles(fileOf("armies.csv", armies));
    await player.field("What to change").selectOption("Red: every officer");
    await player.field("New value").selectOption("1");
    await player.press("Change something else with it");
    await player.field("What to change").last().selectOption("Another preset");
    await player.field("New value").last().selectOption("clausewitz-early");
    await player.page.getByText("The field").click();
    const roster = fileOf("placed.csv", await player.download("Download this roster"));
    await runTest(player);
    const words = [roster, "--title", "Red against Blue", "--vs", "clausewitz-early;red.rating=1"];
    assert.equal(await player.download("Download the report"), simulated(...words, "--html"));
  });

  test("says what is wrong, shows its progress, and can be stopped", async (t) => {
    const player = await visit(t, "Test a rule");
    await player.field("New value").fill("0");
    await player.press("Run the test");
    await player.page
      .getByRole("group", { name: "Change to adc.cost" })
      .getByRole("alert")
      .waitFor();
    await player.field("What to change").selectOption("turns");
    await player.field("New value").fill("0");
    await player.press("Run the test");
    await player.sees(/a game has no end/, player.page.locator("footer"));

    await player.field("New value").fill("10");
    await player.field("Games").fill("10000000");
    await player.press("Run the test");
    await player.sees(/^[1-9][\d,]* of 10,000,000 games/);
    // The page answers while the games go on.
    await player.field("Seed").fill("another");
    await player.press("Stop");
    await player.sees(
      /interrupted|stopped/i,
      player.page.getByRole("region", { name: "The report" }),
    );

    // A second press does not wait for the game in hand, and leaves the last report as it was.
    await player.field("New value").fill("11");
    const verdict = await player.page.locator(".verdict").innerText();
    await player.press("Run the test");
    await player.sees(/^[1-9][\d,]* of 10,000,000 games/);
    await player.button("Stop").evaluate(async (/** @type {HTMLElement} */ button) => {
      button.click();
      await Promise.resolve();
      button.click();
    });
    await player.button("Run the test").waitFor();
    assert.equal(await player.page.locator(".verdict").innerText(), verdict);
  });
});
