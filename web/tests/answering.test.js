import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, phone, played, Player, stateOf } from "./player.js";

const quatreBras = ["scenarios/quatre-bras.csv", "--seed", "1815"];

/** Foy has his objective, and is about to take a chit. @param {string[]} lines */
const foysTurn = (...lines) =>
  played(
    [...quatreBras, "--tape", "--real-dice", "--real-chits"],
    ...["foy", "gauthier", "jamin"].map((id) => `set ${id} objectives 2`),
    "next",
    ...lines,
  );

/** Two taps, as the screen would time them. @param {Player} player @param {string | RegExp} name */
async function doubleTap(player, name) {
  const box = await player.dock.getByRole("button", { name, exact: true }).boundingBox();
  assert.ok(box);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const finger = await player.page.context().newCDPSession(player.page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.3]) {
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await player.settled();
  }
  await player.page.mouse.move(150, 0);
}

test("a double tap takes one step, but gives two dice or two figures", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.open("taps.txt", foysTurn());
  await doubleTap(player, /^French \d/);
  await doubleTap(player, /Foy/);
  assert.equal(stateOf(await player.save()).for, "action");
  await player.press(/^Order Jamin/);
  await doubleTap(player, "1");
  await doubleTap(player, "Enter");
  await doubleTap(player, "4");
  const steps = (await player.save()).match(/^(chit|order|distance|dice|save|move|send) [^#]*/gm);
  assert.deepEqual(steps, ["chit french ", "order foy jamin ", "distance 11cm ", "dice 4 4 "]);
});

test("a phone shows every result of an answer", async (t) => {
  const player = await Player.arrive(t, phone);
  const units = ["foy", "gauthier", "jamin"].map((id) => `set ${id} objectives 2`);
  await player.open("all.txt", played(quatreBras, ...units, "next", "pass allied"));
  await player.click(player.dock.locator(".group", { hasText: "Foy" }));
  await player.press("Order all");
  const news = await player.dock.getByRole("group", { name: "News" }).boundingBox();
  const results = await player.dock.getByText(/^Foy rolls for/).all();
  assert.equal(results.length, 2);
  for (const result of results) {
    const box = await result.boundingBox();
    assert.ok(news && box && box.y >= news.y && box.y + box.height <= news.y + news.height + 1);
  }
});

test("a fix says which later answers it would drop, and asks", async (t) => {
  const player = await Player.arrive(t, desktop);
  const save = foysTurn("f", "order jamin", "5 4 4", "f", "order gauthier", "5 3 3", "note Rain");
  await player.open("fix.txt", save);
  const dialog = player.page.getByRole("dialog");
  const give = async (/** @type {string[]} */ ...faces) => {
    for (const name of faces) await player.click(dialog.getByRole("button", { name, exact: true }));
  };
  await player.press("Fix", "Fix the dice 4 4");
  await give("1", "1");
  await player.sees(/you lose Foy's order to Gauthier's brigade/, dialog);
  await player.press("Cancel", "Close");
  assert.equal(await player.save(), save);

  await player.press("Fix", "Fix the dice 4 4");
  await give("5", "5");
  await player.sees("Changed the dice 4 4 to the dice 5 5");
  await player.press("Fix", "Fix the dice 5 5");
  await give("1", "1");
  await player.press("Fix it all the same");
  await player.sees("Dropped Foy's order to Gauthier's brigade");
});

test("a fix that raises a question asks again before more is dropped, and can be given up", async (t) => {
  const player = await Player.arrive(t, desktop);
  const turns = ["next", "pass allied", "send foy 2", "14", "pass french", "next", "send jamin"];
  await player.open("far.txt", played([...quatreBras, "--tape"], ...turns, "pass allied", "7"));
  const dialog = player.page.getByRole("dialog");
  await player.press("Fix", /^Fix the distance of 14/);
  for (const name of ["9", "9", "Enter"])
    await player.click(dialog.getByRole("button", { name, exact: true }));
  await player.sees(/you lose objective 2\. .* you will be asked again/, dialog);
  await player.press("Fix it all the same", "5", "9", "Enter");
  await player.sees(/you lose Foy's/, dialog);
  await player.press("Cancel", "Undo");
  await player.sees("Taken back: the fix.");
});

test("after the last turn, one more is offered, and nothing speaks of lines to type", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.open("last.txt", played([...quatreBras, "--set", "turns=1"], "next", "pass both"));
  await player.press("Play one more turn", "Go on", "Move", "Place him later");
  await player.sees("Turn 2");
  await player.press("Undo");
  await player.sees(/^Take back \w+'s move/);
  assert.equal(await player.page.locator("kbd").count(), 0);
  await player.press("Yes", "All sit out the turn", "All sit out the turn", "Go on");
  await player.sees("The game is over");
  await player.press("Play one more turn", "Go on");
  await player.sees("Turn 3");
  await player.press("Log");
  assert.equal(await player.page.locator("kbd").count(), 0);
  await player.press("Fix");
  await player.sees("French sitting out the turn");
  assert.equal(await player.page.locator("kbd").count(), 0);
});
