import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { command, desktop, fileOf, phone, Player, stateOf } from "./player.js";

const cells = [
  "Side\tName\tCommander\tKind\tRating",
  "French\tNey\t\tgeneral\t2",
  "French\t<img src=x>\tNey\tfoot\t9",
].join("\n");
const outline = "Prussian: General Blücher\n  1st Brigade\n  Röder's Hussars\n";
const pasted = `Army of the Vale[edit]
In command: Gen.\u00a0Aldous
  1st Brigade: Colonel Corvin[3]
    2 Line battalions
     Life Guards

Army of the Coast
Commander: General Brandt
  Mere Foot
`;

/** @param {Player} player @param {RegExp} name */
async function middleOf(player, name) {
  const box = await player.page.getByRole("button", { name }).boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

describe("playing", () => {
  for (const [size, device] of Object.entries({ phone, desktop })) {
    for (const [scenario, distances] of /** @type {const} */ ([
      [/Quatre Bras/, size === "phone" ? "By tape" : "On a map"],
      [/Mollwitz/, size === "phone" ? "On a map" : "By tape"],
    ])) {
      test(`whole turns of ${scenario.source}, ${distances}, at ${size} size`, async (t) => {
        const player = await Player.arrive(t, device);
        await player.setUp(scenario);
        await player.pick("Distances", distances);
        await player.pick("Dice", "Real");
        await player.press("Begin the game");
        await player.playUntilTurn(3);
        const question = await player.dock.getByRole("heading").innerText();
        const save = await player.save();
        const state = stateOf(save);
        assert.equal(state.turn, 3);
        assert.match(save, /^dice \d/m);
        assert.match(save, /^send /m);
        assert.equal(/^distance 5(cm|in) /m.test(save), distances === "By tape");

        await player.page.reload();
        await player.sees(question);
        assert.equal(await player.save(), save);
      });
    }
  }

  for (const rules of ["Clausewitz", "Tricorne Wars"]) {
    test(`a pasted outline is doubted, asked about and played under ${rules}`, async (t) => {
      const player = await Player.arrive(t, phone);
      await player.setUp(/Your own/);
      await player.press("Paste or type");
      await player.field("Text of Army 1").fill(`${pasted}  See also\n`);
      await player.sees(/Vale .*Aldous.* 2 officers, 2 foot, 1 horse, 0 guns/);
      await player.field("Preset").selectOption({ label: rules });
      await player.press("Begin the game");
      await player.sees(/line 10: "See also"/, player.page.getByRole("dialog"));
      await player.press("Go back and correct");
      await player.field("Text of Army 1").fill(`${pasted}  2nd Division\n`);
      await player.press("Begin the game", "Play them as read");
      await player.playUntilTurn(3);
      assert.equal(stateOf(await player.save()).pieces["life-guards"].presence, "present");
    });
  }

  test("a player's own armies are corrected, ordered, fixed and undone on a phone", async (t) => {
    const player = await Player.arrive(t, phone);
    await player.setUp(/Your own/);
    await player.press("Paste or type");
    await player.field("Text of Army 1").fill(cells);
    await player.sees(/line 3: rating/i, player.page.locator(".source"));
    await player.page.reload();
    assert.equal(await player.field("Text of Army 1").inputValue(), cells);
    await player.field("Text of Army 1").fill(cells.replace("9", "3"));
    await player.field("Add files").setInputFiles(fileOf("prussian.txt", outline));
    await player.field("Text of prussian.txt").waitFor();
    await player.field("Rating of <img src=x>").selectOption({ label: "4" });
    await player.field("Kind of <img src=x>").selectOption({ label: "guns" });
    await player.field("Name of Ney").fill("D`Erlon d`Orsay");
    await player.pick("Dice", "Real");
    await player.pick("Chits", "Real");
    await player.press("Begin the game", "Go on", /^French \d/, "ADC to <img src=x>");

    // The choice waits for a second chit.
    await player.page.reload();
    await player.press(/^French \d/, "9", "Enter", /Objective 2$/, /^French \d/);
    await player.sees("needs 6+ · 72% if close");
    await player.sees("needs 6+ · 72% for all if close", player.button(/^Division fire/));
    await player.press(/^Order <img/);
    await player.sees(/^How far is .* D`Erlon d`Orsay/, player.dock);
    await player.press("1", "8", "Enter", "1", "2");
    await player.press("Fix", "Fix the dice 1 2");
    for (const face of ["4", "3"]) {
      await player.click(
        player.page.getByRole("dialog").getByRole("button", { name: face, exact: true }),
      );
    }
    await player.sees(/4 and 3 make 7/, player.dock);
    assert.equal(await player.page.locator("img").count(), 0);

    const [chief, unit] = Object.values(stateOf(await player.save()).pieces);
    assert.deepEqual(
      [chief.name, unit.kind, unit.rating, unit.actions],
      ["D`Erlon d`Orsay", "guns", 4, 4],
    );
    await player.press("Undo");
    await player.sees(/1 and 2 make 3/, player.dock);
    await player.press("Undo", "Yes");
    assert.equal(stateOf(await player.save()).wait, "dice");
  });

  test("a file is shown as the library reads it", async (t) => {
    const player = await Player.arrive(t, phone);
    await player.setUp(/Your own/);
    const text = "Jérôme\n  Légère\n";
    const files = {
      "wide.txt": Buffer.from(text, "utf16le"),
      "mixed.txt": Buffer.concat([
        Buffer.from("Jérôme\r\n"),
        Buffer.from("  Légère\r\n", "latin1"),
      ]),
      "book.xlsx": Buffer.from("PK\x03\x04"),
    };
    for (const [name, buffer] of Object.entries(files))
      await player.field("Add files").setInputFiles({ name, mimeType: "text/plain", buffer });
    assert.equal(await player.field("Text of wide.txt").inputValue(), text);
    assert.equal(await player.field("Text of mixed.txt").inputValue(), text);
    await player.sees(/workbook/, player.page.locator(".source").last());
    assert.equal(await player.field("Text of book.xlsx").count(), 0);
  });

  test("pieces are moved by mouse, touch and keys, and the umpire steps in", async (t) => {
    const player = await Player.arrive(t, { ...desktop, hasTouch: true });
    const { mouse, keyboard } = player.page;
    await player.setUp(/Quatre Bras/);
    await player.press("Begin the game");

    const [foy, ney] = [await middleOf(player, /^Foy, at/), await middleOf(player, /^Ney, at/)];
    await mouse.move(foy.x, foy.y);
    await mouse.down();
    await mouse.move(2 * foy.x - ney.x, 2 * foy.y - ney.y, { steps: 2 });
    await mouse.up();
    await player.settled();

    const from = await middleOf(player, /^Bachelu, at/);
    const finger = await player.page.context().newCDPSession(player.page);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    const touchPoints = [{ ...from, y: from.y - 60 }];
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await player.settled();

    await player.button(/^Ney, at/).focus();
    for (const key of ["Shift+ArrowLeft", "ArrowUp", "Enter", "Enter"]) await keyboard.press(key);
    await player.press("Has fallen");
    await keyboard.type("Reille\n");

    const { pieces } = stateOf(await player.save());
    assert.deepEqual([pieces.ney.name, pieces.ney.x, pieces.ney.y], ["Reille", 850_000, 90_000]);
    assert.ok(Math.hypot(pieces.foy.x - 940_000, pieces.foy.y - 360_000) < 10_000);
    assert.ok(pieces.bachelu.x === 1_220_000 && pieces.bachelu.y > 300_000);
  });

  test("the umpire notes, changes a rule and captures an ADC, under a ladder of his own", async (t) => {
    const player = await Player.arrive(t, phone);
    await player.setUp(/Border skirmish/);
    await player.page.getByText("Change settings").click();
    const rules = "preset = tricorne\nladder = charge,stand\nladder.hold = stand\n";
    await player.field("Load rules").setInputFiles(fileOf("house.txt", rules));
    await player.sees("2 changed");
    await player.press("Begin the game", "Umpire");
    await player.field("Note").fill(";-) `Rain` <b>");
    await player.press("Note it");
    await player.sees("Note: ;-) `Rain` <b>", player.dock);
    await player.field("turns").fill("many");
    await player.page.keyboard.press("Enter");
    const fault = await player.page.getByRole("alert").boundingBox();
    const dock = await player.dock.boundingBox();
    assert.ok(fault && dock && fault.y + fault.height <= dock.y);
    await player.field("turns").fill("12");
    await player.page.keyboard.press("Enter");
    await player.press("Go on", "Go first");
    await player.click(player.dock.locator(".group").first());
    await player.press("Charge", "9", "9", "Enter", "Done");
    await player.sees(/^ADC 1 from .* with “charge”/);
    await player.press("Captured");
    assert.match(await player.save(), /^rule turns 12 .*^capture 1 /ms);
    await player.press(/^Quick reference/);
    assert.doesNotMatch(await player.page.locator(".reference").innerText(), /Hold/);
  });

  test("the second of an enemy's two ADCs is the one captured", async (t) => {
    const roster = `side,name,commander,kind\nA,Ann,,general\nA,Al,Ann,general\nA,Foot,Al,foot
B,Bob,,general\nB,Foy,Bob,general\nB,Pire,Bob,general\nB,Guns,Foy,guns\nB,Horse,Pire,horse`;
    const path = fileOf("riders.txt", "");
    const options = ["--set", "adc.cost=1", "--seed", "1", "--save", path, "--force", "--json"];
    command(
      ["play", fileOf("riders.csv", roster), ...options],
      "next\nchit b\nsend bob foy\ndistance 1m\nchit b\nsend bob pire\ndistance 1m\n",
    );
    const player = await Player.arrive(t, desktop);
    await player.field("Open a save").setInputFiles(path);
    await player.press("Against the computer, as A", "Umpire");
    await player.click(player.page.getByRole("button", { name: "Captured" }).nth(1));
    assert.match(await player.save(), /^capture 2 /m);
  });

  test("a secret game shows nothing while it changes hands, nor after a reload", async (t) => {
    const player = await Player.arrive(t, desktop);
    const shown = async () => (await player.page.locator("body > div").textContent()) ?? "";
    await player.setUp(/Mollwitz/);
    await player.pick("Orders", "Secret");
    await player.press("Begin the game");
    await player.playUntilTurn(1);
    const onward = /^Hand over|^Go |^All sit out/;
    while (!(await player.button(onward).innerText()).startsWith("Hand"))
      await player.press(onward);
    await player.press(onward);
    await player.button("Break the seal").waitFor();
    assert.doesNotMatch(await shown(), /Schwerin|Browne/);
    await player.press("Break the seal");
    const [own, enemy] = [".armies section >> nth=0", ".armies section >> nth=1"];
    assert.match(await player.page.locator(own).innerText(), /Initiative/);
    assert.doesNotMatch(await player.page.locator(enemy).innerText(), /Initiative|advance|hold/i);
    await player.page.reload();
    await player.button("Break the seal").waitFor();
    assert.doesNotMatch(await shown(), /Schwerin|Browne/);
  });

  test("a side's view hints at no reserves, and has none of the enemy's notes", async (t) => {
    const roster = `side,name,commander,kind,arrives,motto
A,Ann,,general,,Onward\nB,Bob,,general,,Never\nB,Foy,Bob,general,,\nB,Guns,Foy,guns,,
B,Pire,Bob,general,3,\nB,Guns,Pire,guns,,`;
    const player = await Player.arrive(t, phone);
    await player.setUp(/Your own/);
    await player.field("Add files").setInputFiles(fileOf("both.csv", roster));
    await player.field("B").selectOption({ label: "Computer: standard" });
    await player.press("Begin the game", /^general Bob/);
    assert.doesNotMatch(await player.page.locator("body > div").innerText(), /Never|Pire|\(Foy/);
    await player.press("Close", /^general Ann/);
    await player.sees("Onward");
  });

  test("the computer plays a side, and the sheets follow the rules in force", async (t) => {
    const player = await Player.arrive(t, phone);
    await player.setUp(/Quatre Bras/);
    await player.field("Allied").selectOption({ label: "Computer: standard" });
    await player.field("Preset").selectOption({ label: "Clausewitz with Tricorne officers" });
    await player.page.getByText("Change settings").click();
    const rules = "preset = combined\norder.dice = 3d10\norder.step = 10cm\nadc.hazard = 1\n";
    await player.field("Load rules").setInputFiles(fileOf("house.txt", rules));
    await player.sees("3 changed");
    await player.press("Begin the game");
    await player.playUntilTurn(2);
    assert.match(await player.save(), /^send wellington /m);

    await player.press(/^Quick reference/);
    const band = player.page.getByRole("row", { name: /^Under 30cm/ });
    assert.equal(await band.getByRole("cell").innerText(), "−2");
    for (const format of ["A4", "Letter"]) {
      const pdf = await player.page.pdf({ format });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length, 1);
    }
    await player.press("Back to the game", /^Roster cards/);
    const gauthier = player.page.getByRole("row", { name: /Gauthier/ }).getByRole("cell");
    assert.deepEqual((await gauthier.allInnerTexts()).slice(0, 2), ["3", "5"]);
    await player.press("Back to the game", /^The story/);
    assert.match(await player.download("Download"), /Turn 1.*Ney sends.*Turn 2/s);
  });
});
