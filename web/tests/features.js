// Which of the features that some code uses are missing from a browser of ../targets.js, by MDN's
// tables. The build rewrites newer syntax, but can supply no selector, property or method.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { targets } from "../targets.js";

/** @typedef {{ version_added: string | false, [caveat: string]: unknown }} Support */

const tables = JSON.parse(
  readFileSync(fileURLToPath(import.meta.resolve("@mdn/browser-compat-data")), "utf8"),
);

/** @param {string} path Such as "css.selectors.has". */
const entryAt = (path) => path.split(".").reduce((table, key) => table?.[key], tables);

/** @param {Support} support @param {string} version */
function covers({ version_added: added, version_removed: removed, ...caveats }, version) {
  if (!added || caveats.flags || caveats.prefix || caveats.alternative_name) return false;
  const hasCome = (/** @type {unknown} */ release) =>
    `${release}`.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return hasCome(added) && !(removed && hasCome(removed));
}

/** Those of some paths that the tables know, and that a target lacks. @param {string[]} paths */
const lacking = (paths) =>
  [...new Set(paths)].sort().filter((path) => {
    const support = entryAt(path)?.__compat?.support;
    return Object.entries(targets).some(
      ([browser, version]) =>
        support && ![support[browser]].flat().some((each) => covers(each, version)),
    );
  });

/** @param {string} text @param {RegExp} pattern */
const words = (text, pattern) => [...text.matchAll(pattern)].map(([, word]) => word);

/** @param {string} sheet Minified, as the build gives it. */
export function lackingInStyle(sheet) {
  const css = sheet.replace(/url\([^)]*\)|"[^"]*"/g, "");
  const preludes = words(css, /([^{};]*)\{/g).join();
  const declarations = [...css.matchAll(/[{;]([a-z-]+):([^;{}]*)(?=[;}])/g)];
  const values = declarations.map(([, , value]) => value).join();
  return lacking([
    ...words(preludes, /@([a-z-]+)/g).map((name) => `css.at-rules.${name}`),
    ...words(preludes, /\(([a-z-]+)[:)]/g).map((name) => `css.at-rules.media.${name}`),
    ...words(preludes, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`),
    ...declarations.flatMap(([, name, value = ""]) => [
      `css.properties.${name}`,
      ...words(value, /([a-z-]+)/g).map((keyword) => `css.properties.${name}.${keyword}`),
    ]),
    ...words(values, /\d([a-z]+)/g).map((unit) => `css.types.length.${unit}`),
    ...words(values, /([a-z-]+)\(/g).flatMap((name) =>
      ["", "color.", "gradient.", "image.", "basic-shape."].map((of) => `css.types.${of}${name}`),
    ),
  ]);
}

/** Where the tables might have a name of the standard library. @param {ts.Node} use @param {ts.TypeChecker} checker */
function pathsOf(use, checker) {
  const { parent } = use;
  const declaration = checker.getSymbolAtLocation(use)?.valueDeclaration;
  if (!declaration || !/typescript\/lib\//.test(declaration.getSourceFile().fileName)) return [];
  const name = use.getText();
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== use)
    return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];

  // A member may be filed under its object's type, under any that this extends, or as a static one.
  /** @type {(type: ts.Type) => string[]} */
  const lineage = (type) => [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];
  const type = checker.getTypeAtLocation(parent.expression).getNonNullableType();
  const owners = [...lineage(checker.getApparentType(type)), parent.expression.getText()];
  return owners
    .map((owner = "") => owner.replace(/^Readonly/, "").replace(/^\w*Iterator\w*$/, "Iterator"))
    .flatMap((owner) => [`api.${owner}`, `javascript.builtins.${owner}`])
    .flatMap((owner) => [`${owner}.${name}`, `${owner}.${name}_static`]);
}

/** @param {string[]} files Of TypeScript. @param {ts.CompilerOptions} options */
export function lackingInScripts(files, options) {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  /** @type {string[]} */
  const paths = [];
  /** @param {ts.Node} node */
  const visit = (node) => {
    if (ts.isIdentifier(node)) paths.push(...pathsOf(node, checker));
    if (ts.isJsxAttribute(node)) paths.push(`html.global_attributes.${node.name.getText()}`);
    if (!ts.isTypeNode(node)) ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles()) if (files.includes(file.fileName)) visit(file);
  return lacking(paths);
}
