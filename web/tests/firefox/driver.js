// Headless Firefox, through geckodriver, since Playwright drives only a build of its own. FIREFOX
// names the browser, and geckodriver is on the PATH.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** What WebDriver calls the id of an element. */
const elementKey = "element-6066-11e4-a52e-4f735466cecf";

/** @typedef {Record<typeof elementKey, string>} Element */

/** @param {string} address @param {object} [body] */
async function request(address, body, method = body ? "POST" : "GET") {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(address, {
    method,
    headers,
    body: body ? JSON.stringify(body) : null,
  });
  const { value } = await response.json();
  assert.ok(response.ok, `${value?.message} ${JSON.stringify(body)}`);
  return value;
}

/** @param {import("node:test").TestContext} test It is closed when this ends. */
export async function launch(test) {
  const driver = spawn("geckodriver", ["--port=0", "--websocket-port=0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  let session = "";
  test.after(async () => {
    if (session) await request(session, undefined, "DELETE");
    driver.kill();
  });
  const [greeting] = await once(createInterface(driver.stdout), "line");
  const root = `http://${/Listening on (\S+)/.exec(greeting)?.[1]}/session`;
  const { sessionId, capabilities } = await request(root, {
    capabilities: {
      alwaysMatch: {
        timeouts: { implicit: 30_000 },
        "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] },
      },
    },
  });
  session = `${root}/${sessionId}`;

  /** @param {string} path @param {object} [body] */
  const call = (path, body) => request(`${session}/${path}`, body);
  return {
    /** @type {string} */
    version: capabilities.browserVersion,
    call,
    /** Waits until it is there. @param {string} value An XPath. @returns {Promise<Element>} */
    find: (value) => call("element", { using: "xpath", value }),
    /** @param {Element} element @param {string} path @param {object} [body] */
    on: (element, path, body) => call(`element/${element[elementKey]}/${path}`, body),
  };
}
