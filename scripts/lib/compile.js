// Turns the sources of www/ into scripts, styles and declarations.

import { basename, dirname, join, resolve } from "node:path";
import { bundle as bundleCss } from "lightningcss";
import { build } from "rolldown";
import { viteImportGlobPlugin } from "rolldown/experimental";
import ts from "typescript";
import { HASH_LENGTH } from "./hashes.js";
import { glue, source, withHashedNames, write } from "./staging.js";

/** The oldest browsers that the game runs in. `isBrowserSupported` tells them from older ones. */
const BROWSERS = { safari: [16, 4], chrome: [111, 0], firefox: [121, 0] };

/** Modules outside the core that two parts import, such as a language's first words and the dialogs' controls. */
const SHARED_MODULES = [
  { importer: /strings[/\\]\w+[/\\]/, id: /^\.\/table\.js$/, extension: ".ts" },
  {
    importer: /views[/\\](replay|study|remote|my-play|share)[/\\]/,
    id: /^\.\.\/widgets\/(inputs|displays|frame|use-part|share|chart|turn-note)\.js$/,
    extension: ".tsx",
  },
  { importer: /views[/\\]remote[/\\]/, id: /^\.\.\/widgets\/use-action\.js$/, extension: ".ts" },
  { importer: /views[/\\]remote[/\\]/, id: /^\.\.\/\.\.\/platform\/(sharing|chat-app)\.js$/, extension: ".ts" },
  {
    importer: /views[/\\]my-play[/\\]/,
    id: /^\.\.\/\.\.\/(strings\/dates|platform\/storage\/my-matches)\.js$/,
    extension: ".ts",
  },
  { importer: /views[/\\]share[/\\]/, id: /^\.\.\/\.\.\/platform\/(files|links|sharing)\.js$/, extension: ".ts" },
  { importer: /\?copy\.share\./, id: /\/(sharing|chat-app)\.js$/, extension: ".ts" },
  { importer: /\?copy\.share\./, id: /\/displays\.js$/, extension: ".tsx" },
  { importer: /platform[/\\]remote[/\\]/, id: /^\.\.\/storage\/my-matches\.js$/, extension: ".ts" },
];

/**
 * Gives a part its own copy of what it would share with another. Each part then imports nothing but the core, and one
 * that failed can be loaded again from another address.
 * @type {import("rolldown").Plugin}
 */
const COPY_SHARED = {
  name: "copy-shared",
  resolveId(id, importer = "") {
    const extension = SHARED_MODULES.find((shared) => shared.importer.test(importer) && shared.id.test(id))?.extension;
    // What a copy imports is copied for the same part.
    const copy = `?copy.${/\?copy\.([\w-]+)/.exec(importer)?.[1] ?? basename(dirname(importer))}${extension}`;
    return extension ? resolve(dirname(importer), id.replace(/\.js$/, extension)) + copy : null;
  },
  load: (id) => (id.includes("?copy.") ? source(id.split("?")[0]) : null),
};

/**
 * Tells www/platform/assets/fetched.ts the names of the files, with their hashes.
 * @type {import("rolldown").Plugin}
 */
const HASHED_NAMES = {
  name: "hashed-names",
  transform: (code, id) => (id.endsWith("fetched.ts") ? withHashedNames(code) : null),
  renderChunk(code, _chunk, _options, { chunks }) {
    const parts = Object.values(chunks).filter(({ isDynamicEntry }) => isDynamicEntry);
    const files = Object.fromEntries(parts.map((part) => [partName(part), part.fileName]));
    return code.replace("PART_FILES", () => `(${JSON.stringify(files)})`);
  },
};

/**
 * Bundles a script, and returns its text. Any parts that load later are written beside it.
 * @param {string} entry
 * @param {Record<string, string>} generated the source of each module that www/platform/assets/modules.d.ts declares
 * @param {import("rolldown").OutputOptions & { name?: string }} options with the name of the file that it is written to
 */
export async function bundle(entry, generated = {}, { name = "", ...options } = {}) {
  /** @type {Record<string, string>} */
  const paths = {
    "#app-wasm": join(glue, "app.js"),
    "#extras-wasm": join(glue, "extras.js"),
    "#matches-wasm": join(glue, "matches.js"),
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
  const { output } = await build({
    input: entry,
    external: ["#element"],
    transform: {
      target: Object.entries(BROWSERS).map(([name, version]) => name + version.join(".")),
      // unzipit would import Node's workers, which a user's bundler cannot find.
      define: { ENTRY: JSON.stringify(name), "typeof process": '"undefined"' },
    },
    // A part never imports the entry, which a page may have loaded under another address, with a query.
    preserveEntrySignatures: "strict",
    plugins: [modules, viteImportGlobPlugin({ root: process.cwd() }), COPY_SHARED, HASHED_NAMES],
    write: false,
    output: { minify: true, comments: { annotation: true }, paths: { "#element": "./shesh-besh.js" }, ...options },
  });
  const [main, ...parts] = output;
  const shared = parts
    .filter((part) => part.type === "chunk")
    .filter((part) => !part.isDynamicEntry && part.name !== "core");
  if (shared.length)
    throw new Error(`add to SHARED_MODULES what two parts import: ${shared.flatMap((part) => part.moduleIds)}`);
  for (const part of parts) if (part.type === "chunk") write(part.fileName, part.code);
  return main.code;
}

/** @param {string} filename */
export function styles(filename) {
  const versions = Object.entries(BROWSERS).map(([name, [major, minor]]) => [name, (major << 16) | (minor << 8)]);
  return bundleCss({ filename, minify: true, targets: Object.fromEntries(versions) }).code.toString();
}

/** A part is named for the module that it starts from. @param {{ facadeModuleId?: string | null }} chunk */
function partName({ facadeModuleId }) {
  const name = facadeModuleId
    ?.replace(/(\w+)[/\\]table\.ts$/, "$1")
    .replace(/(\w+)[/\\]all\.ts$/, "all-$1")
    .replace(/[/\\]index\.tsx?$|\.tsx?$/, "")
    .split(/[/\\]/)
    .at(-1);
  return name ?? "core";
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
export const IN_PARTS = {
  name: "shesh-besh.js",
  chunkFileNames: (chunk) => `shesh-besh-${partName(chunk)}.[hash:${HASH_LENGTH}].js`,
  hashCharacters: "hex",
  codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] },
};
export const ONE_SCRIPT = /** @type {const} */ ({ format: "iife", codeSplitting: false });
