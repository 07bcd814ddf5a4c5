// A game set up, played and kept in the oldest Firefox that the page is built for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { targets } from "../../targets.js";
import { launch } from "./driver.js";

const url = pathToFileURL(process.env.PAGE ?? "build-wasm/galloper.html").href;
const armies = `side,name,commander,kind,x,y
A,Ann,,general,20cm,10cm\nA,Line,Ann,foot,60cm,30cm\nB,Bob,,general,90cm,110cm\nB,Guns,Bob,guns,90cm,90cm`;

test("a game is set up, played and kept in Firefox", async (t) => {
  const { version, call, find, on } = await launch(t);
  assert.equal(version.split(".")[0], targets.firefox);
  /** @param {object[]} actions */
  const mouse = (...actions) =>
    call("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  /** @param {string} path */
  const click = async (path) => {
    await find("//body[not(.//*[@aria-busy='true'])]");
    await on(await find(path), "click", {});
    // The mouse leaves, or the next click might be taken for half of a double one.
    await mouse({ type: "pointerMove", x: 150, y: 0 });
  };
  /** @param {string} name */
  const press = (name) => click(`//button[normalize-space()='${name}' or @aria-label='${name}']`);
  /** @param {string} name */
  const colourOf = async (name) =>
    on(await find(`//label[starts-with(., '${name}')]/span`), "css/background-color");

  await call("url", { url });
  await click("//a[.='New game']");
  const [picked, unpicked] = [await colourOf("Quatre Bras"), await colourOf("Your own")];
  assert.notEqual(picked, unpicked);
  await click("//label[starts-with(., 'Your own')]/input");
  assert.deepEqual([await colourOf("Your own"), await colourOf("Quatre Bras")], [picked, unpicked]);
  assert.notEqual(await colourOf("Seeded"), await colourOf("Real"));

  await press("Paste or type");
  await on(await find("//textarea"), "value", { text: armies });
  await click("//select[@aria-label='Kind of Line']/option[.='horse']");
  await press("Edit Ann");
  await click("//dialog//option[.='Careful']");
  await press("Done");
  await press("Begin the game");

  const line = "//*[starts-with(@aria-label, 'Line, at ')]";
  await find("//nav[@aria-label='Views']");
  await press("Fill the screen");
  await mouse(
    { type: "pointerMove", origin: await find(line), x: 0, y: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerMove", origin: "pointer", x: 80, y: 0, duration: 50 },
    { type: "pointerUp", button: 0 },
  );
  const place = await on(await find(line), "attribute/aria-label");
  assert.match(place, /^Line, at (?!60cm)\S+ 30cm$/);
  await press("Leave the full screen");
  await press("Go on");
  await find("//h1[starts-with(., 'Turn 1')]");

  await call("refresh", {});
  await find("//h1[starts-with(., 'Turn 1')]");
  assert.equal(await on(await find(line), "attribute/aria-label"), place);
  await press("Papers");
  await click("//button[starts-with(., 'Roster cards')]");
  await find("//article[contains(., 'Careful')]//*[@aria-label='horse']");
});

test("a rule is tested in a worker of Firefox", async (t) => {
  const { call, find, on } = await launch(t);
  await call("url", { url: `${url}#test` });
  const games = await find("//label[span='Games']/input");
  await on(games, "clear", {});
  await on(games, "value", { text: "10" });
  await on(await find("//button[.='Run the test']"), "click", {});
  assert.match(await on(await find("//p[@class='verdict']"), "text"), /adc\.cost=1/);
  assert.ok(await on(await find("//figure/img"), "property/naturalWidth"));
});
