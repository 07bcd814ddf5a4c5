import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desktop, played, Player } from "./player.js";

const mollwitz = ["scenarios/mollwitz.csv", "--rules", "tricorne", "--seed", "1741"];

/** How many armies show their officers' secrets. @param {Player} player */
const openArmies = (player) =>
  player.page.locator(".armies section").filter({ hasText: "Initiative" }).count();

test("a secret game resumes as one, and is revealed only when it ends for good", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.open("secret.txt", played([...mollwitz, "--secret", "--set", "turns=1"]));
  await player.button("Break the seal").waitFor();
  assert.doesNotMatch(await player.text(), /Schwerin|Browne/);
  await player.press("Break the seal");
  await player.type("tell prussia For Frederick", "tell austria For Neipperg");
  const onward = /^Hand over|^Break the seal|^Go |^All sit out|^Read the story/;
  while ((await player.button(onward).innerText()) !== "Read the story") await player.press(onward);
  const notesInStory = async () => {
    await player.press("Read the story");
    const count = await player.page
      .getByRole("article")
      .getByText(/For (Fred|Neip)/)
      .count();
    await player.press("Back to the game");
    return count;
  };
  assert.equal(await notesInStory(), 1);
  await player.press(/^End for good/, "No");
  assert.equal(await openArmies(player), 1);
  await player.press(/^End for good/, "Yes");
  await player.page.reload();
  assert.equal(await notesInStory(), 2);
  assert.equal(await openArmies(player), 2);
  assert.equal(await player.button("Play one more turn").count(), 0);
  for (const name of ["Undo", "Fix"]) assert.ok(await player.button(name).isDisabled());
  await player.type("play 1 more turn");
  await player.sees(/for good/, player.page.getByRole("alert"));
});

test("a save from 1.1 is asked about before anything is shown", async (t) => {
  const items = JSON.parse(readFileSync(new URL("data/storage-1.1.json", import.meta.url), "utf8"));
  const games = Object.values(items).map((item) => JSON.parse(item));
  const player = await Player.arrive(t, desktop);
  await player.open("older.txt", games.find(({ title }) => title === "Secret").save);
  await player.sees("How is the game played?");
  await player.page.reload();
  await player.sees("How is the game played?");
  assert.doesNotMatch(await player.text(), /Schwerin|Browne/);
  await player.press(/only their own side/, "Break the seal");
  assert.equal(await openArmies(player), 1);
});

test("a side of a secret game can be handed to the computer", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.open("secret.txt", played([...mollwitz, "--secret"]));
  await player.press("Break the seal", "Umpire");
  await player.field("Austria").selectOption({ label: "Computer: standard" });
  await player.press("Yes");
  await player.playUntilTurn(2);
  await player.sees("Prussia view");
  assert.equal(await openArmies(player), 1);
  await player.leave();
  await player.sees("Prussia against the computer, secret");
});

test("the computer's secrets are shown to a player only after a question", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.open("solo.txt", played([...mollwitz, "--auto", "austria"]));
  await player.press("Umpire");
  for (const [side, label] of [
    ["Prussia", "Computer: random"],
    ["Austria", "A player"],
  ]) {
    await player.field(`${side}`).selectOption({ label });
    await player.sees("Show the secrets of Austria?");
    assert.equal(await openArmies(player), 1);
    await player.press("Cancel");
  }
  assert.match(await player.field("Austria").locator(":checked").innerText(), /^Computer/);
  await player.type("auto off");
  await player.press("Show them");
  assert.equal(await openArmies(player), 2);
});
