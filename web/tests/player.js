// Someone at the page, in headless Chromium. PAGE names the file, GALLOPER the command, and CHROMIUM
// the browser, if not the PATH.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const address = pathToFileURL(process.env.PAGE ?? "build-wasm/galloper.html").href;
const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath });
const scratch = mkdtempSync(join(tmpdir(), "galloper-page-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const desktop = { viewport: { width: 1366, height: 768 } };

/** Gives the path of a new file. @param {string} name @param {string} text */
export function fileOf(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** @param {string[]} words */
export const command = (words, input = "") =>
  execFileSync(process.env.GALLOPER ?? "scripts/run", words, {
    input,
    env: { ...process.env, GALLOPER_SCENARIOS: "scenarios" },
    maxBuffer: 2 ** 26,
  }).toString();

/** What the command makes of a save, having checked each step and roll. @param {string} save */
export function stateOf(save) {
  const replies = command(["play", fileOf("checked.txt", save), "--json"], "state\n");
  return JSON.parse(replies.trim().split("\n")[1] ?? "");
}

/** The save of a game that the command has played. @param {string[]} words @param {string[]} lines */
export function played(words, ...lines) {
  const path = fileOf("played.txt", "");
  command(["play", ...words, "--save", path, "--force"], [...lines, ""].join("\n"));
  return readFileSync(path, "utf8");
}

export class Player {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.dock = page.getByRole("region", { name: "The question" });
  }

  /**
   * Opens the page in a browser that has never seen it. The test fails on any error or request.
   * @param {import("node:test").TestContext} test
   * @param {import("playwright-core").BrowserContextOptions} device
   * @param {() => void} [prelude] Runs before the page does.
   */
  static async arrive(test, device, prelude) {
    const context = await browser.newContext({ ...device, offline: true });
    /** @type {string[]} */
    const mishaps = [];
    context.on("weberror", (error) => mishaps.push(error.error().message));
    context.on("console", (message) => mishaps.push(message.text()));
    context.on("request", (request) => {
      // A blob is the page's own memory, from which its worker starts.
      const isOwn = [address, "blob:"].some((start) => request.url().startsWith(start));
      if (!isOwn) mishaps.push(request.url());
    });
    test.after(async () => {
      await context.close();
      assert.deepEqual(mishaps, []);
    });
    if (prelude) await context.addInitScript(prelude);
    const player = new Player(await context.newPage());
    await player.page.goto(address);
    return player;
  }

  /**
   * Starts a browser of its own, which keeps what it stores in a folder of that name.
   * @param {import("node:test").TestContext} test
   * @param {string} profile
   */
  static async launch(test, profile) {
    const context = await chromium.launchPersistentContext(join(scratch, profile), {
      executablePath,
      offline: true,
      ...desktop,
    });
    test.after(() => context.close());
    const player = new Player(await context.newPage());
    await player.page.goto(address);
    return player;
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** @param {(string | RegExp)[]} names */
  async press(...names) {
    for (const name of names) await this.click(this.button(name));
  }

  /** @param {import("playwright-core").Locator} control */
  async click(control) {
    await this.settled();
    await control.click();
    // The mouse leaves, or the next click might be taken for half of a double one.
    await this.page.mouse.move(150, 0);
    await this.settled();
  }

  /** Waits until the last step is stored and shown. The page takes no other before then. */
  async settled() {
    await this.page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  }

  /** @param {string} group @param {string | RegExp} name */
  async pick(group, name) {
    await this.click(
      this.page.getByRole("radiogroup", { name: group }).getByRole("radio", { name }),
    );
  }

  /** @param {string} label */
  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** @param {RegExp} scenario */
  async setUp(scenario) {
    await this.click(this.page.getByRole("link", { name: "New game" }));
    await this.pick("Scenario", scenario);
    await this.field("Seed").fill("1815");
  }

  /** Says lines in the log, which must be in sight. @param {string[]} lines */
  async type(...lines) {
    for (const line of lines) {
      await this.field("Type to the table").fill(line);
      await this.field("Type to the table").press("Enter");
      await this.settled();
    }
  }

  /** Opens a save, as a file of that name. @param {string} name @param {string} text */
  async open(name, text) {
    await this.field("Open a save").setInputFiles(fileOf(name, text));
  }

  async leave() {
    await this.click(this.page.getByRole("link", { name: "Your games" }));
  }

  /** All the text that the page holds, seen or not. */
  async text() {
    return (await this.page.locator("body > div").textContent()) ?? "";
  }

  /** @param {string | RegExp} text */
  async sees(text, where = this.page.locator("main, dialog, .bar, .notices")) {
    await where.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** @param {string | RegExp} name Gives the text of the file that a button offers. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await file.path(), "utf8");
  }

  async save() {
    await this.press("Papers");
    return this.download(/^Download the save/);
  }

  /**
   * Answers whatever is asked until a turn begins, and checks at each question that it is in sight,
   * with buttons that a thumb can hit. It presses them from inside the page, which is far quicker.
   * @param {number} turn
   */
  async playUntilTurn(turn) {
    await this.page.locator(".dock, .handover").waitFor();
    const clumsy = await this.page.evaluate(async (last) => {
      /** @param {string} selector */
      const all = (selector) =>
        /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
      /** @param {HTMLElement | undefined} button */
      const press = async (button) => {
        button?.click();
        do await new Promise((resolve) => setTimeout(resolve));
        while (all("[aria-busy=true]").length);
      };
      for (let count = 0; count < 600; count++) {
        if (all("h1")[0]?.firstChild?.textContent === `Turn ${last}`) return null;
        for (const each of all(
          ".question, .result, .keypad button, .faces button, .chits button, .shortcuts button, .wide",
        )) {
          const { top, bottom, right, height } = each.getBoundingClientRect();
          const isSmall = each.tagName === "BUTTON" && height < 44;
          if (top < 0 || bottom > innerHeight || right > innerWidth || isSmall)
            return each.outerHTML;
        }
        const keys = all(".keypad button");
        if (keys.length) await press(keys.find((key) => key.textContent === "5"));
        const offered =
          [
            ".handover .chief, .keypad .chief, .wide, .heading + .row button:last-child",
            ".faces button, .chits button:enabled",
            count % 3 ? ".choices button" : ".shortcuts .chief",
            ".choices button",
          ]
            .map(all)
            .find((buttons) => buttons.length) ?? [];
        await press(offered[(count + Math.floor(count / 5)) % offered.length]);
      }
      return `The turn never came: ${all(".dock, .screen")[0]?.innerText}`;
    }, turn);
    assert.equal(clumsy, null);
  }
}
