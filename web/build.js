// Bundles the page, with the npm package and the fonts, into one file.
//
// usage: node web/build.js FILE
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import subsetFont from "subset-font";
import { targets } from "./targets.js";

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
/** @param {string} path */
const read = (path) => readFileSync(beside(path), "utf8");

const borrowed = ["preact", "idb", "@fontsource/alegreya", "@fontsource/im-fell-english-sc"];
const licences = borrowed.map((name) => `${name}\n\n${read(`../node_modules/${name}/LICENSE`)}`);

/**
 * The headings' type is large, so only its letters and stops are kept. Its 1 reads as an I.
 * @type {import("esbuild").Plugin}
 */
const trimHeadingFont = {
  name: "trim-heading-font",
  setup({ onLoad }) {
    const letters = String.fromCharCode(...Array(256).keys()).replace(/[\d\x7f-\xbf]/g, "") + "’";
    onLoad({ filter: /im-fell.*woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(readFileSync(path), letters, { targetFormat: "woff2" }),
      loader: "dataurl",
    }));
  },
};

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [beside(entry)],
    bundle: true,
    minify: true,
    write: false,
    target: Object.entries(targets).map(([browser, version]) => browser + version),
    loader: { ".woff2": "dataurl" },
    plugins: [trimHeadingFont],
    define: { LICENCES: JSON.stringify(licences) },
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * This runs in the browser.
 * @param {string} packed
 */
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = new Uint8Array(await new Response(stream).arrayBuffer());
  let binary = "";
  for (let at = 0; at < module.length; at += 8192) {
    binary += String.fromCharCode(...module.subarray(at, at + 8192));
  }
  return btoa(binary);
}

/**
 * Base64 hides the WebAssembly module's patterns from gzip, so the module is compressed first.
 * @param {string} code
 */
function withModulePacked(code) {
  const [literal, module] = /"(AGFzbQ[\w+/=]+)"/.exec(code) ?? [];
  if (!literal || !module) throw new Error("the bundle holds no WebAssembly module");
  const packed = gzipSync(Buffer.from(module, "base64"), { level: 9 }).toString("base64");
  return `(${unpack})("${packed}").then((wasmModule) => {${code.replace(literal, " wasmModule")}});`;
}

const [code, style] = await Promise.all([bundle("src/entry.ts"), bundle("style/page.css")]);
const script = withModulePacked(code);

// The browser itself then refuses any request, and any script but this one.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "font-src data:",
  "img-src data:",
].join("; ");

const page = read("index.html")
  .replace("{{policy}}", policy)
  .replace("{{icon}}", `data:image/svg+xml,${encodeURIComponent(read("icon.svg"))}`)
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace("<!-- script -->", () => `<script id="program">${script}</script>`);
writeFileSync(process.argv[2] ?? "galloper.html", page);
