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
    const player = await visit(t, "Work out the odds", phone);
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
    assert.deepEqual(await fractionsOn(player), [standard.odds, house.odds]);
    const [above, below] = house.mean.split("/");
    await player.sees(`${(above / below).toFixed(2)} House`);
    await fitsTheScreen(player);

    await player.page.reload();
    await player.pick("Chance", "At least");
    const [, atLeast] = await fractionsOn(player);
    assert.deepEqual([atLeast?.[1], atLeast?.[4]], [house.at_least[1], house.at_least[6]]);
  });

  test("answers for every roll as the command does", async (t) => {
    const player = await visit(t, "Work out the odds");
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
    const player = await visit(t, "Work out the odds");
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
