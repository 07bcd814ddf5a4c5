import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";
import { version } from "galloper";
import { root } from "./support.js";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, root), "utf8");

test("the manual's examples print what their comments say", () => {
  const page = read("doc/reference/programming/javascript.md");
  const examples = [...page.matchAll(/^```js\n(.*?)^```/gms)];
  assert.ok(examples.length > 0);
  for (const [, input] of examples) {
    const printed = execFileSync(process.execPath, ["--input-type=module"], { input, cwd: root });
    const promised = Array.from(input.matchAll(/; \/\/ (.*\n)/g), ([, line]) => line);
    assert.equal(printed.toString(), promised.join(""));
  }
});

test("the package has the library's version", () => {
  assert.equal(JSON.parse(read("package.json")).version, version());
});
