// Setting a game up: correcting armies, the form, what it says, and the map.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { desktop, fileOf, phone, Player, stateOf } from "./player.js";

const french = "French Army - Ney\n  Foy\n    1st Brigade\n    Skirmishers\n  Reille\n    Guns\n";
const allied = "Allied Army - Wellington\n  Picton\n    1st Brigade\n";
const placed = `side,name,leader,commander,kind,x,y
A,Ann,,,general,20cm,10cm\nA,5th Division,Foy,Ann,general,30cm,20cm\nA,Line,,5th Division,foot,40cm,30cm
B,Bob,,,general,200cm,110cm\nB,Guns,,Bob,guns,90cm,90cm`;

/**
 * Comes to the form, and pastes some armies.
 * @param {import("node:test").TestContext} t
 * @param {string[]} texts
 * @param {import("playwright-core").BrowserContextOptions} device
 */
async function bringing(t, texts, device = phone) {
  const player = await Player.arrive(t, device);
  await player.setUp(/Your own/);
  for (const [index, text] of texts.entries()) {
    await player.press("Paste or type");
    await player.field(`Text of Army ${index + 1}`).fill(text);
  }
  return player;
}

/** @param {Player} player @param {string} field @param {string} label */
const choose = (player, field, label) => player.field(field).selectOption({ label });

/** @param {Player} player @param {string} field @param {string} text */
async function write(player, field, text) {
  await player.field(field).fill(text);
  await player.field(field).blur();
}

/** The kind of each piece that has a name, from the top. @param {Player} player @param {string} name */
const kindsOf = (player, name) =>
  player.page
    .getByLabel(new RegExp(`^Kind of ${name}`))
    .locator(":checked")
    .allTextContents();

/** @param {Player} player @param {string} group */
const picked = (player, group) =>
  player.page.getByRole("radiogroup", { name: group }).locator(":checked + span").innerText();

/** @param {import("playwright-core").Locator} thing */
async function boxOf(thing) {
  const box = await thing.boundingBox();
  assert.ok(box);
  return box;
}

/** @param {Player} player @param {RegExp} name @param {number} x @param {number} y On the screen. */
async function drag(player, name, x, y) {
  const { mouse } = player.page;
  await player.button(name).hover();
  await mouse.down();
  await mouse.move(x, y, { steps: 2 });
  await mouse.up();
  await player.settled();
}

describe("correcting an army", () => {
  test("an edit that is made while a file is being read is kept", async (t) => {
    const player = await bringing(t, [french]);
    await player.page.evaluate(() => {
      File.prototype.arrayBuffer = async function () {
        await new Promise((resolve) => addEventListener("finish", resolve));
        return new Response(this).arrayBuffer();
      };
    });
    await player.field("Add files").setInputFiles(fileOf("allied.txt", allied));
    await write(player, "Text of Army 1", french.replace("Foy", "Bachelu"));
    await player.page.evaluate(() => dispatchEvent(new Event("finish")));
    await player.field("Text of allied.txt").waitFor();
    assert.match(await player.field("Text of Army 1").inputValue(), /Bachelu/);
  });

  test("a correction stays on its piece, yields to the text, and goes with its army", async (t) => {
    const player = await bringing(t, [french]);
    await choose(player, "Kind of 1st Brigade", "horse");
    await player.press("Paste or type");
    await player.field("Text of Army 2").fill(allied);
    assert.deepEqual(await kindsOf(player, "1st Brigade"), ["horse", "foot"]);
    await choose(player, "Kind of Guns", "foot");
    assert.equal(await player.field("Text of Army 2").inputValue(), allied);

    await player.pick("Scenario", /Mollwitz/);
    await player.pick("Scenario", /Your own/);
    await player.page.reload();
    const table = await player.field("Text of Army 1").inputValue();
    await player.field("Text of Army 1").fill(table.replace(",horse,", ",guns,"));
    assert.deepEqual(await kindsOf(player, "1st Brigade"), ["guns", "foot"]);

    await player.press("Remove Army 1", "Cancel");
    assert.deepEqual(await kindsOf(player, "1st Brigade"), ["guns", "foot"]);
    await player.press("Remove Army 1", "Remove it", "Paste or type");
    await player.field("Text of Army 1").fill(french);
    assert.deepEqual(await kindsOf(player, "1st Brigade"), ["foot", "foot"]);
  });

  test("a piece is renamed, moved, deleted and given a character", async (t) => {
    const player = await bringing(t, [french, allied]);
    await choose(player, "Preset", "Tricorne Wars");
    await write(player, "Name of Skirmishers", "Voltigeurs");
    await player.press("Edit Voltigeurs");
    await choose(player, "Commander", "Picton, of Allied Army");
    await player.press("Done", "Edit Foy");
    await choose(player, "Personality", "Political");
    await choose(player, "Initiative", "3");
    await player.field("Arrives").fill("soon");
    await player.page.keyboard.press("Escape");
    await player.sees(/arrives must be a turn/);
    await player.press("Edit Foy");
    await player.field("Radius").fill("9cm");
    await player.page.keyboard.press("Escape");
    await player.press("Edit Reille", "Delete", "Delete it", "Begin the game");

    const { pieces } = stateOf(await player.save());
    const { foy, guns, skirmishers } = pieces;
    assert.deepEqual([foy.personality, foy.initiative, foy.radius], ["political", 3, 90_000]);
    assert.deepEqual([skirmishers.name, skirmishers.commander], ["Voltigeurs", "picton"]);
    assert.deepEqual([pieces.reille, guns.commander], [undefined, "french-army"]);
  });

  test("a look at another scenario leaves one's own rules and map as they were", async (t) => {
    const player = await Player.arrive(t, phone);
    await player.setUp(/Your own armies/);
    await player.field("Preset").selectOption({ label: "Clausewitz, before its revision" });
    await player.pick("Distances", "On a map");
    const preset = () => player.field("Preset").locator(":checked").innerText();
    await player.pick("Scenario", /Quatre Bras/);
    await player.pick("Scenario", /Mollwitz/);
    assert.equal(await preset(), "Tricorne Wars");
    await player.pick("Scenario", /Your own armies/);
    assert.equal(await preset(), "Clausewitz, before its revision");
    assert.ok(await player.page.getByRole("radio", { name: "On a map" }).isChecked());
  });

  test("a correction hides no doubt, and can be undone", async (t) => {
    const doubtful = `${french}  2nd Division\n`;
    const player = await bringing(t, [doubtful, allied]);
    await choose(player, "Kind of Guns", "horse");
    await player.press("Begin the game");
    await player.sees(/"2nd Division" is read as one unit/, player.page.getByRole("dialog"));
    await player.press("Go back and correct", "Undo the corrections", "Undo them");
    assert.equal(await player.field("Text of Army 1").inputValue(), doubtful);
    await choose(player, "Kind of 2nd Division", "horse");
    await player.press("It is settled", "Begin the game");
    await player.dock.waitFor();
  });

  test("changes to a scenario of ours outlast a tap on another", async (t) => {
    const player = await Player.arrive(t, phone);
    await player.setUp(/Quatre Bras/);
    await player.page.locator(".tree summary").first().click();
    await choose(player, "Kind of Husson's brigade", "guns");
    await player.pick("Scenario", /Mollwitz/);
    await player.pick("Scenario", /Quatre Bras With your changes/);
    assert.deepEqual(await kindsOf(player, "Husson"), ["guns"]);
    await player.press("Undo your changes", "Undo them");
    assert.deepEqual(await kindsOf(player, "Husson"), ["foot"]);
  });
});

describe("starting", () => {
  test("a roster with places starts on its map, and a formation keeps its name", async (t) => {
    const player = await bringing(t, [placed]);
    await player.press("Begin the game");
    await player.button("Line, at 40cm 30cm").waitFor();
    await player.press("Armies");
    await player.button(/Foy 5th Division/).waitFor();
    await player.press("Papers", /^Roster cards/);
    await player.page.getByRole("heading", { name: /^Foy, 5th Division/ }).waitFor();
  });

  test("a double click makes one game, which leaves nothing to the next", async (t) => {
    const graded = "name,commander,Grit\nNey,,1\nLine,Ney,5\nPicton,,2\nGuns,Picton,4\n";
    const player = await bringing(t, [graded], desktop);
    await player.press("Say which column is which");
    await write(player, "Rating column", "Grit");
    await player.page.getByText("Change settings").click();
    await player.field("turns").fill("7");
    await player.field("Title").fill("Monday");
    await player.button("Begin the game").dblclick();
    const first = await player.save();
    assert.deepEqual([stateOf(first).turn, stateOf(first).pieces.line.rating], [0, 5]);

    await player.page.goBack();
    await player.sees("Monday");
    assert.equal(await player.page.locator(".saved-games li").count(), 1);
    await player.click(player.page.getByRole("link", { name: "New game" }));
    const values = () =>
      Promise.all(["Seed", "Title", "turns"].map((label) => player.field(label).inputValue()));
    assert.deepEqual(await values(), ["", "", "30"]);
    await player.pick("Scenario", /Your own/);
    await player.field("Add files").setInputFiles(fileOf("both.csv", placed));
    await player.field("Kind of Line").waitFor();
    assert.equal(await player.page.locator(".fault").count(), 0);

    await player.press("As last game", "Replace them");
    assert.deepEqual(await values(), ["", "", "7"]);
    assert.equal(await player.field("Text of Army 1").inputValue(), graded);
  });

  test("the computer is in sight on a phone, and takes its secrecy with it", async (t) => {
    const player = await Player.arrive(t, phone);
    await player.click(player.page.getByRole("link", { name: "New game" }));
    const choice = await boxOf(player.field("Allied"));
    assert.ok(choice.y + choice.height <= (await boxOf(player.page.locator("footer"))).y);
    await choose(player, "Allied", "Computer: planner");
    await player.sees(/The computer can command a side.* weighs the odds/);
    assert.equal(await picked(player, "Orders"), "Secret");
    await choose(player, "Allied", "A player");
    assert.equal(await picked(player, "Orders"), "Open");
  });

  test("every order that is not on the ladder is shown at once, and can be mended", async (t) => {
    const roster = "name,commander,order\nDaun,,\nLacy,Daun,chrage\nLine,Lacy,dither\nZieten,,\n";
    const player = await bringing(t, [roster]);
    await choose(player, "Preset", "Tricorne Wars");
    await player.press("Begin the game");
    assert.match(await player.page.locator(".remarks:visible").innerText(), /chrage.*dither/s);
    for (const order of ["Attack", "Hold"]) {
      await player.press("Correct it");
      await choose(player, "Order", order);
      await player.press("Done");
    }
    await player.press("Begin the game");
    assert.equal(stateOf(await player.save()).pieces.lacy.order, "attack");
  });

  test("a remark offers the control that it asks for, and no words of the command", async (t) => {
    const led = "Unit,Commander,Quality\nFrench Army,,1\nLine,Colonel Zed,2\n";
    const player = await bringing(t, [led]);
    const remarks = player.page.locator(".source .remarks:visible");
    assert.match(await remarks.innerText(), /as the leader column/);
    assert.doesNotMatch(await remarks.innerText(), /=|--|galloper/);
    await player.press("Say which column is which");
    await write(player, "Leader column", "Chef");
    await player.sees(/no column has the header "Chef"/, remarks);

    await player.press("Remove Army 1", "Remove it");
    /** @param {string} name @param {Buffer} buffer */
    const add = (name, buffer) =>
      player.field("Add files").setInputFiles({ name, mimeType: "text/plain", buffer });
    await add("army.txt", Buffer.from("\xcd\xe5\xe9\n  Line\n", "latin1"));
    await choose(player, "Encoding", "Cyrillic");
    await player.field("Kind of Ней").waitFor();
    await player.field("Add files").setInputFiles(fileOf("huge.txt", "x".repeat(2 ** 24 + 1)));
    await player.sees(/more than the page can read/);
  });
});

describe("the map", () => {
  test("a piece stays on the table, and the roster has its place", async (t) => {
    const player = await bringing(t, [french, allied]);
    await player.pick("Distances", "On a map");
    await player.press("Fill the screen");
    const edge = await boxOf(player.page.locator(".edge"));
    await drag(player, /^Guns, at/, edge.x - 10, edge.y - 40);
    await player.press("Leave the full screen");
    const roster = await player.download("Download this roster");
    assert.match(roster, /,Guns,.*,0cm,120cm\b/);
    assert.equal(roster.match(/,\d+cm,\d+cm\b/g)?.length, 9 + 6);
    await choose(player, "Table", "240cm by 180cm");
    await player.press("Begin the game");
    await player.button("Guns, at 0cm 120cm").waitFor();
  });

  test("a piece dropped over the dock stays put, and the map can fill the screen", async (t) => {
    const player = await Player.arrive(t, phone);
    await player.setUp(/Quatre Bras/);
    await player.press("Begin the game");
    const dock = await boxOf(player.dock);
    await drag(player, /^Foy, at/, 180, dock.y + dock.height / 2);
    await player.press("Fill the screen");
    const map = await boxOf(player.page.getByRole("group", { name: "Map" }));
    assert.deepEqual(map, { x: 0, y: 0, ...phone.viewport });
    await drag(player, /^Ney, at/, 180, 320);
    await player.page.keyboard.press("Escape");
    assert.deepEqual((await player.save()).match(/^place \w+/gm), ["place ney"]);
  });

  test("Back closes a full map, and a map that was closed leaves no step to go back", async (t) => {
    const player = await Player.arrive(t, phone);
    await player.setUp(/Quatre Bras/);
    await player.press("Fill the screen");
    await player.page.goBack();
    await player.press("Begin the game");
    await player.dock.waitFor();
    await player.press("Fill the screen");
    await player.page.reload();
    await player.button("Leave the full screen").waitFor();
    await player.page.goBack();
    await player.press("Fill the screen", "Leave the full screen", "Go on");
    await player.sees("Turn 1");
    await player.page.goBack();
    await player.sees("Your games");
  });
});
