// Turns the sources of www/ into scripts, styles and declarations.

import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { bundle as bundleCss } from "lightningcss";
import { build } from "rolldown";
import { viteImportGlobPlugin } from "rolldown/experimental";
import ts from "typescript";
import { glue, read, source, write } from "./staging.js";

/** The oldest browsers that the game runs in. */
const BROWSERS = { safari: [16, 5], chrome: [114, 0], firefox: [114, 0] };

/** The first words of a language, as its later ones import them, and the dialogs' controls, as other parts import them. */
const SHARED = [
  { importer: /strings[/\\]\w+[/\\]/, id: /^\.\/table\.js$/, extension: ".ts" },
  { importer: /views[/\\](study|remote)[/\\]/, id: /^\.\.\/widgets\/(inputs|displays|frame)\.js$/, extension: ".tsx" },
  { importer: /views[/\\]remote[/\\]/, id: /^\.\.\/\.\.\/platform\/sharing\.js$/, extension: ".ts" },
];

/**
 * Gives a part its own copy of what it would share with another. Each part then imports nothing but the core, and one
 * that failed can be loaded again from another address.
 * @type {import("rolldown").Plugin}
 */
const WHOLE_PARTS = {
  name: "whole-parts",
  resolveId(id, importer = "") {
    const extension = SHARED.find((shared) => shared.importer.test(importer) && shared.id.test(id))?.extension;
    const copy = `?copy.${basename(dirname(importer))}${extension}`;
    return extension ? resolve(dirname(importer), id.replace(/\.js$/, extension)) + copy : null;
  },
  load: (id) => (id.includes("?copy.") ? source(id.split("?")[0]) : null),
};

/**
 * Bundles a script, and gives its text. Any parts that load later are written beside it.
 * @param {string} entry
 * @param {Record<string, string>} generated the source of each module that www/platform/assets/modules.d.ts declares
 * @param {import("rolldown").OutputOptions & { readsFiles?: boolean }} options
 */
export async function bundle(entry, generated = {}, { readsFiles = false, ...options } = {}) {
  /** @type {Record<string, string>} */
  const paths = {
    "#app-wasm": join(glue, "app.js"),
    "#extras-wasm": join(glue, "extras.js"),
    "#engine-wasm": join(glue, "engine.js"),
    "#bot-wasm": join(glue, "bot.js"),
    "#assets": resolve(`www/platform/assets/${"#inlined-files" in generated ? "inlined" : "fetched"}.ts`),
  };
  /** @type {import("rolldown").Plugin} */
  const modules = {
    name: "modules",
    resolveId: (id, importer = "") =>
      id === "#extras-wasm" && /(views|platform)[/\\]remote/.test(importer)
        ? `${paths[id]}?copy.remote.js`
        : (paths[id] ?? (id in generated ? id : null)),
    load: (id) => generated[id],
  };
  const identity = release();
  const { output } = await build({
    input: entry,
    external: ["#element"],
    transform: {
      target: Object.entries(BROWSERS).map(([name, version]) => name + version.join(".")),
      define: { READS_FILES: String(readsFiles), RELEASE: JSON.stringify(identity) },
    },
    // A part never imports the entry, which a page may have loaded under another address, with a query.
    preserveEntrySignatures: "strict",
    plugins: [modules, viteImportGlobPlugin({ root: process.cwd() }), WHOLE_PARTS],
    write: false,
    output: { minify: true, comments: { annotation: true }, paths: { "#element": "./shesh-besh.js" }, ...options },
  });
  const [main, ...parts] = output;
  for (const part of parts)
    if (part.type === "chunk")
      write(part.fileName, part.isDynamicEntry ? stamped(part.code, identity.stamp) : part.code);
  return main.code;
}

/** What tells this build's files from another's. */
function release() {
  const files = { app: "-app", bot: "-bot", extras: "-extras", engine: "" };
  const wasm = Object.entries(files).map(([name, suffix]) => ({ name, bytes: read(`shesh-besh${suffix}.wasm`) }));
  const sources = readdirSync("www", { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.(tsx?|css)$/.test(path),
  );
  const hash = createHash("sha256").update(source("package-lock.json"));
  for (const { bytes } of wasm) hash.update(bytes);
  for (const path of sources.sort()) hash.update(source(join("www", path)));
  const lengths = Object.fromEntries(wasm.map(({ name, bytes }) => [name, bytes.length]));
  return { stamp: hash.digest("hex").slice(0, 12), lengths };
}

/** @param {string} part @param {string} stamp */
function stamped(part, stamp) {
  return `${part}\nconst stamp$ = "${stamp}";\nexport { stamp$ as release };\n`;
}

/** @param {string} filename */
export function styles(filename) {
  const versions = Object.entries(BROWSERS).map(([name, [major, minor]]) => [name, (major << 16) | (minor << 8)]);
  return bundleCss({ filename, minify: true, targets: Object.fromEntries(versions) }).code.toString();
}

/** A part is named for the module that it starts from. @param {import("rolldown").PreRenderedChunk} chunk */
function partName({ facadeModuleId }) {
  const name = facadeModuleId
    ?.replace(/(\w+)[/\\]table\.ts$/, "$1")
    .replace(/(\w+)[/\\]all\.ts$/, "all-$1")
    .replace(/[/\\]index\.tsx?$|\.tsx?$/, "")
    .split(/[/\\]/)
    .at(-1);
  return `shesh-besh-${name ?? "core"}.js`;
}

/** @param {string} script */
export function asAscii(script) {
  return script.replace(/[^\0-\x7f]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** One file of declarations from several, which import only each other. @param {string[]} paths */
export function declarations(...paths) {
  const declared = paths.map((path) => ts.transpileDeclaration(source(path), {}).outputText);
  return declared.join("").replace(/^(import|export) type .* from ".*";\n/gm, "");
}

/** @type {import("rolldown").OutputOptions} */
export const IN_PARTS = { chunkFileNames: partName, codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] } };
export const ONE_SCRIPT = /** @type {const} */ ({ format: "iife", codeSplitting: false });
