import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { phone, Player } from "./player.js";

const path = readFileSync(new URL("../../doc/start/player.md", import.meta.url), "utf8");
const [ruling = "", armies = ""] = [...path.matchAll(/^```text\n(.*?)\n```$/gms)].map(
  ([, block]) => block,
);

test("the two turns of the player's path end as it says", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.setUp(/Quatre Bras/);
  await player.pick("Dice", "Real");
  await player.pick("Distances", "By tape");
  await player.press("Begin the game", "Go on", "All sit out the turn");
  await player.press("ADC to Foy", "1", "4", "Enter", /Gémioncourt/);
  await player.press("All sit out the turn", "Go on");
  await player.press(/Foy \d chits/, "ADC to Jamin's brigade");
  await player.press("All sit out the turn", "7", "Enter");
  await player.press(/^Order Jamin's brigade/, "1", "8", "Enter", "4", "4");
  assert.match(ruling, /^Foy rolls/);
  await player.sees(ruling, player.dock);
});

test("the armies of the player's path raise no doubt", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.setUp(/Your own/);
  await player.press("Paste or type");
  await player.field("Text of Army 1").fill(armies);
  await player.press("Begin the game", "Go on");
  await player.sees("Turn 1");
});

const designer = readFileSync(new URL("../../doc/start/designer.md", import.meta.url), "utf8");

test("the odds and the battle of the designer's path end as it says", async (t) => {
  const [, answer = ""] = /^```text\n(.*?)\n```$/ms.exec(designer) ?? [];
  const player = await Player.arrive(t, phone);
  await player.page.getByRole("link", { name: "The odds" }).click();
  await player.pick("Brigade's rating", "4");
  await player.field("order.step").fill("12cm");
  await player.sees("3.50 House");
  await player.page.goBack();
  await player.page.getByRole("link", { name: "Test a rule" }).click();
  await player.field("Games").fill("200");
  await player.field("Seed").fill("1815");
  await player.press("Run the test");
  assert.equal(await player.page.locator(".verdict").innerText(), answer.replaceAll("\n", " "));
  const row = player.page.getByRole("row", { name: "Have acted by turn 3" });
  assert.match(await row.innerText(), /57\.0%\s+74\.2%/);
});
