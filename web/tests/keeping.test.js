import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { command, fileOf, phone, Player, stateOf } from "./player.js";

/** @param {Player} player */
const leave = (player) => player.click(player.page.getByRole("link", { name: "Your games" }));

test("a save goes from the command and back unchanged", async (t) => {
  const path = fileOf("monday.txt", "");
  const start = [
    "play",
    "scenarios/quatre-bras.csv",
    "--seed",
    "Jérôme",
    "--save",
    path,
    "--force",
  ];
  command(start, "next\nnote <b>Rain</b>\n");
  const player = await Player.arrive(t, phone);
  await player.field("Open a save").setInputFiles(fileOf("letter.txt", "Dear Sir"));
  await player.sees(/^letter.txt: /);
  await player.field("Open a save").setInputFiles(path);
  await player.press("Resume the game");
  assert.equal(await player.save(), readFileSync(path, "utf8"));
});

test("a step that cannot be stored is not shown, and the file is offered", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.setUp(/Red against Blue/);
  await player.press("Begin the game");
  await player.sees("Muster");
  await player.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await player.press("Go on");
  await player.sees("storage is full");
  assert.equal(stateOf(await player.download("Download the file")).turn, 0);
  await player.press("Play on unstored", "Go on");
  assert.equal(stateOf(await player.download("Download the file")).turn, 1);
});

test("a browser that refuses storage still plays", async (t) => {
  const player = await Player.arrive(t, phone, () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await player.setUp(/Red against Blue/);
  await player.press("Begin the game");
  await player.sees("refuses to store");
  await player.press("Play on unstored", "Go on");
  assert.equal(stateOf(await player.download("Download the file")).turn, 1);
});

test("two tabs follow one game, and deleting it in one does not lose it", async (t) => {
  const first = await Player.arrive(t, phone);
  await first.setUp(/Red against Blue/);
  await first.press("Begin the game");
  await first.sees("Muster");
  const second = new Player(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.press("Go on");
  await first.sees("Turn 1");
  assert.equal(await first.save(), await second.save());

  await leave(second);
  await second.press("Delete Red against Blue", "Delete");
  await second.page.locator(".saved-games").waitFor({ state: "detached" });
  await first.sees("deleted in another tab");
  await first.press("Store it again");
  await second.sees("Clausewitz, turn 1");
  assert.equal(await first.page.getByRole("alert").count(), 0);
});

test("a tab that has missed a step does not write over it", async (t) => {
  const first = await Player.arrive(t, phone, () => {
    BroadcastChannel.prototype.postMessage = () => undefined;
  });
  await first.setUp(/Red against Blue/);
  await first.press("Begin the game", "Umpire");
  const second = new Player(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.press("Go on");
  const save = await second.save();
  await first.field("Note").fill("Rain");
  await first.press("Note it");
  await first.sees("Turn 1");
  assert.equal(await first.save(), save);
});
