import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desktop, phone, played, Player, stateOf } from "./player.js";

const quatreBras = ["scenarios/quatre-bras.csv", "--seed", "1"];

/** @param {Player} player @param {string} title */
const resume = (player, title) =>
  player.click(
    player.page.getByRole("link", { name: new RegExp(`^${title} (Clausewitz|Tricorne)`) }),
  );

test("a save goes from the command and back unchanged", async (t) => {
  const start = ["scenarios/quatre-bras.csv", "--seed", "Jérôme"];
  const save = played(start, "next", "note <b>Rain</b>", "ney: send foy 2", "rule turns 9");
  const player = await Player.arrive(t, phone);
  await player.open("letter.txt", "Dear Sir");
  await player.sees(/^letter.txt: /);
  await player.open("monday.txt", save);
  await player.sees(/^Waiting: Ney's ADC to Foy and making turn 9 the last/);
  assert.equal(await player.save(), save);

  await player.leave();
  await player.open("cut.txt", save.slice(0, save.indexOf("note <b>")));
  await player.sees(/cut off.* as far as turn 1/);
  await player.press("Go on from there", /nothing secret/);
  await player.sees("Turn 1");
});

test("a reload leaves a long game's log, queue, answers and dice as they were", async (t) => {
  const player = await Player.arrive(t, desktop);
  const notes = Array.from({ length: 110 }, (_, index) => `note Hour ${index}`);
  const start = [...quatreBras, "--tape", "--real-dice"];
  await player.open("long.txt", played(start, "next", ...notes));
  await player.type("real chits", "send perponcher 2", "ney: send foy 2");
  const told = player.page.getByRole("region", { name: "Log" }).getByText(/^Note|ADC/);
  const sight = async () => {
    await player.press("Fix");
    const answers = await player.page.locator(".recent li").allInnerTexts();
    await player.press("Close", "Umpire");
    const chosen = await player.page
      .getByRole("radio", { checked: true })
      .evaluateAll((radios) => radios.map((radio) => radio.parentElement?.textContent));
    const asked = await player.dock.locator(".question, .queue, .answers").allInnerTexts();
    return { log: await told.allInnerTexts(), answers, chosen, asked };
  };
  const before = await sight();
  assert.ok(before.log.length >= 110 && before.answers.length > 110);
  assert.deepEqual(before.chosen, ["Seeded", "Real"]);
  assert.match(before.asked.join(), /Waiting: Wellington's ADC to Perponcher and Ney's ADC to Foy/);
  await player.page.reload();
  assert.deepEqual(await sight(), before);
  await player.press("Fix", 'Undo the note "Hour 3"', "Yes");
  assert.equal(await told.last().innerText(), "Note: Hour 2");
});

test("a browser that is killed has lost no step that it showed", async (t) => {
  const player = await Player.launch(t, "killed");
  await player.setUp(/Border skirmish/);
  await player.press("Begin the game");
  const session = await player.page.context().browser()?.newBrowserCDPSession();
  assert.ok(session);
  await player.type(...Array.from({ length: 23 }, (_, index) => `note Hour ${index + 1}`));
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const main = processInfo.find(({ type }) => type === "browser");
  assert.ok(main);
  await player.type("note The last");
  await player.sees("Note: The last");
  const gone = player.page.context().waitForEvent("close");
  // Playwright starts a browser at the head of a process group, so this takes its helpers too.
  process.kill(-main.id, "SIGKILL");
  await gone;

  const again = await Player.launch(t, "killed");
  await resume(again, "Border skirmish");
  await again.sees("Note: The last");
});

/**
 * Opens the page on what release 1.1 stored, and gives the games as they were there.
 * @param {Player} player
 * @param {string} data
 */
async function takeOver(player, data) {
  /** @type {Record<string, string>} */
  const items = JSON.parse(readFileSync(new URL(`data/${data}`, import.meta.url), "utf8"));
  await player.page.evaluate((all) => void Object.assign(localStorage, all), items);
  await player.page.reload();
  await player.sees("Your games");
  assert.equal(await player.page.evaluate(() => localStorage.length), 0);
  return Object.values(items).map((item) => JSON.parse(item));
}

/** @param {Player} player @param {{ title: string, save: string }[]} games */
async function checkSteps(player, games) {
  const steps = (/** @type {string} */ text) =>
    text.match(/^\[steps\].*?^(?=\[|end )/ms)?.[0].replace(/ #\w+$/gm, "");
  for (const { title, save } of games) {
    assert.ok(steps(save));
    assert.equal(steps(await player.download(`Download ${title}`)), steps(save));
  }
}

// The data is what localStorage held after five games had been played on that release's page.
test("the games of the 1.1 page are taken over whole, and once", async (t) => {
  const player = await Player.arrive(t, desktop);
  await checkSteps(player, await takeOver(player, "storage-1.1.json"));

  await resume(player, "Solo");
  await player.sees("Waiting: Ney's ADC to Bachelu and Ney's ADC to Foy.");
  await player.sees("French view");
  await player.leave();
  await resume(player, "Queued");
  await player.sees("Waiting: making turn 12 the last.");
  await player.press("Fix", "Undo the fix", "Yes");
  assert.match(await player.save(), /^distance 9cm /m);
  await player.leave();
  await resume(player, "Secret");
  await player.sees("For Prussia alone");
  await player.leave();
  await resume(player, "Solo by tape");
  await player.sees("Red view");
  await player.leave();

  // A killed browser may bring back what was removed from localStorage.
  await player.press("Delete Long", "Delete");
  await player.button("Delete Long").waitFor({ state: "detached" });
  await takeOver(player, "storage-1.1.json");
  assert.equal(await player.page.locator(".saved-games li").count(), 4);
});

test("a game whose journal leads elsewhere keeps its steps, and says what it lacks", async (t) => {
  const player = await Player.arrive(t, desktop);
  const [game] = await takeOver(player, "queues-1.1.json");
  const astray = { ...game, title: "Astray", journal: { ...game.journal, lines: [] } };
  await player.page.evaluate(
    (item) => localStorage.setItem("galloper.game.astray", item),
    JSON.stringify(astray),
  );
  await player.page.reload();
  await player.sees("Give again any choices that were waiting");
  await checkSteps(player, [astray]);
});

// That release's package played these, by tape against the computer. No journal of theirs gives
// the same steps today.
test("a game of the 1.1 page keeps its queue, even after an undo or a fix", async (t) => {
  const player = await Player.arrive(t, desktop);
  await checkSteps(player, await takeOver(player, "queues-1.1.json"));
  assert.equal(await player.page.getByText("Give again").count(), 0);
  for (const [title, queue] of Object.entries({
    Plain: "b1's ADC to b1b",
    Undone:
      "Wellington's ADC to Van Merlen's light cavalry, making turn 20 the last and Wellington's ADC to Van Merlen's light cavalry",
    Fixed: "corps's ADC to b1",
  })) {
    await resume(player, title);
    await player.sees(`Waiting: ${queue}.`);
    await player.sees(/ view$/);
    await player.leave();
  }
});

test("the form of the 1.1 page keeps its armies, corrections and house rules", async (t) => {
  const draft = {
    example: null,
    sources: [{ name: "Army 1", text: "French - Ney\n  Line\nAllied - Picton\n  Guards\n" }],
    columns: { rating: "" },
    corrections: [{ id: "line", column: "name", value: "Old Guard" }],
    onMap: true,
    places: [
      ["guards", "12cm", "34cm"],
      ["objective 2", "56cm", "78cm"],
    ],
    objectiveNames: [null, "Mill"],
    preset: "clausewitz",
    settings: { "adc.cost": "3" },
    seating: { commanders: [null, null], secret: false, realDice: false, realChits: false },
    seed: "1815",
    title: "Monday",
  };
  const player = await Player.arrive(t, desktop);
  await player.page.evaluate(
    (text) => localStorage.setItem("galloper.draft", text),
    JSON.stringify(draft),
  );
  await player.page.reload();
  await player.click(player.page.getByRole("link", { name: "New game" }));
  await player.press("Begin the game");
  await player.sees("Monday");
  await player.button(/^Old Guard, at/).waitFor();
  await player.button("Guards, at 12cm 34cm").waitFor();
  await player.page.getByRole("img", { name: "Objective 2 Mill, at 56cm 78cm" }).waitFor();
  assert.match(await player.save(), /^adc\.cost = 3 /m);
});

test("games of one name are told apart, and can be renamed", async (t) => {
  const player = await Player.arrive(t, phone);
  for (const players of [[], ["--secret"], ["--json"], ["--auto", "allied"]]) {
    await player.open("Quatre Bras.txt", played([...quatreBras, ...players]));
    await player.leave();
  }
  const games = player.page.locator(".saved-games li");
  await games.nth(3).waitFor();
  assert.match(
    (await games.allInnerTexts()).join(),
    /French against the computer, secret.*not yet chosen.*Two players, secret.*Two players, open/s,
  );
  await player.press("Delete Quatre Bras");
  await player.sees("French against the computer", player.page.getByRole("dialog"));
  await player.press("Close", "Rename Quatre Bras");
  await player.field("Title").fill("<i>Monday</i>");
  await player.press("Rename");
  await resume(player, "<i>Monday</i>");
  await player.sees("French view");
  assert.equal(await player.page.title(), "<i>Monday</i> · Galloper");
});

test("games are said to stay only if the browser agrees, and else the file is offered", async (t) => {
  const player = await Player.arrive(t, phone, () => {
    const persist = async () => localStorage.getItem("agrees") !== null;
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  await player.open("monday.txt", played(quatreBras, "next", "pass both"));
  assert.equal(stateOf(await player.download("Download it")).turn, 1);
  await player.leave();
  await player.sees("has not promised to keep");
  assert.doesNotMatch(await player.text(), /stay|agreed/);
  await player.page.evaluate(() => localStorage.setItem("agrees", ""));
  await player.page.reload();
  await player.sees("has agreed to keep");
});

test("Back from a sheet returns to the game", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.open("monday.txt", played(quatreBras, "next"));
  await player.press("Papers", /^Roster cards/);
  await player.page.goBack();
  await player.press(/^The story/);
  await player.page.reload();
  await player.press("Back to the game");
  await player.sees("Turn 1");
  await player.page.goBack();
  await player.sees("Your games");
});

test("a step that cannot be stored is not shown, and the file is offered", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.setUp(/Border skirmish/);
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
  await player.setUp(/Border skirmish/);
  await player.press("Begin the game");
  await player.sees("refuses to store");
  await player.press("Play on unstored", "Go on");
  assert.equal(stateOf(await player.download("Download the file")).turn, 1);
});

test("two tabs follow one game, and deleting it in one does not lose it", async (t) => {
  const first = await Player.arrive(t, phone);
  await first.setUp(/Border skirmish/);
  await first.press("Begin the game");
  await first.sees("Muster");
  const second = new Player(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.press("Go on");
  await first.sees("Turn 1");
  assert.equal(await first.save(), await second.save());

  await second.leave();
  await second.press("Delete Border skirmish", "Delete");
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
  await first.setUp(/Border skirmish/);
  await first.press("Begin the game", "Umpire");
  const second = new Player(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.press("Go on");
  const save = await second.save();
  await first.field("Note").fill("Rain");
  await first.press("Note it");
  await first.sees("Another tab has played on");
  assert.equal(await first.save(), save);
});
