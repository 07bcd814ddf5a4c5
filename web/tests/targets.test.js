// The page uses nothing that its oldest browsers lack.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { lackingInScripts, lackingInStyle } from "./features.js";

/** The page works without these. */
const dispensable = [
  // These have a prefixed twin.
  "css.properties.print-color-adjust",
  "css.properties.print-color-adjust.exact",
  "css.properties.user-select",
  // These are hints to a printer, or to a phone's keyboard.
  "css.at-rules.page",
  "css.properties.break-after.avoid",
  "html.global_attributes.autocapitalize",
  // Failing these, the story is selected for the player to copy.
  "api.Clipboard.write",
  "api.ClipboardItem",
];

/** @param {string[]} paths */
const needed = (paths) => paths.filter((path) => !dispensable.includes(path));

test("no style is newer than the oldest browsers", () => {
  const page = readFileSync(process.env.PAGE ?? "build-wasm/galloper.html", "utf8");
  const [, sheet] = /<style>(.*?)<\/style>/s.exec(page) ?? [];
  assert.ok(sheet);
  assert.deepEqual(needed(lackingInStyle(sheet)), []);
  assert.deepEqual(
    lackingInStyle("@scope{a:has(b){top:1lh;color:light-dark(red,tan);field-sizing:content}}"),
    [
      "css.at-rules.scope",
      "css.properties.field-sizing",
      "css.properties.field-sizing.content",
      "css.selectors.has",
      "css.types.color.light-dark",
      "css.types.length.lh",
    ],
  );
});

test("no script is newer than the oldest browsers", () => {
  const { config } = ts.readConfigFile("web/tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, "web");
  const files = ["web/src", "bindings/js/src"].flatMap((folder) =>
    ts.sys.readDirectory(join(process.cwd(), folder), [".ts", ".tsx"]),
  );
  assert.deepEqual(needed(lackingInScripts(files, { ...options, types: [] })), []);
});

test("a script that is too new is noticed", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "galloper-targets-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const sample = join(folder, "sample.ts");
  writeFileSync(
    sample,
    `document.body.showPopover(); new Intl.Segmenter(); AbortSignal.any([]);
    requestIdleCallback(() => [1].toSorted().values().toArray());`,
  );
  assert.deepEqual(lackingInScripts([sample], { lib: ["lib.esnext.d.ts", "lib.dom.d.ts"] }), [
    "api.AbortSignal.any_static",
    "api.HTMLElement.showPopover",
    "api.Window.requestIdleCallback",
    "javascript.builtins.Intl.Segmenter",
    "javascript.builtins.Iterator.toArray",
  ]);
});
