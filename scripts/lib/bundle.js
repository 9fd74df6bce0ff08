// Trunk's post-build hook: turns its wasm and www/ into the files of dist/.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import subsetFont from "subset-font";
import ts from "typescript";
import { reportSizes } from "./sizes.js";

const out = process.env.TRUNK_STAGING_DIR ?? "";
if (!out) throw new Error("this is run by Trunk: use scripts/build");
const glue = resolve(out, "glue");

/** @type {(name: string) => Buffer} */
const read = (name) => readFileSync(join(out, name));
/** @type {(name: string, text: string | Buffer) => void} */
const write = (name, text) => writeFileSync(join(out, name), text);
/** @type {(path: string) => string} */
const source = (path) => readFileSync(path, "utf8");

/**
 * @param {string} entry
 * @param {Record<string, string>} generated the source of each module that www/assets/generated.d.ts declares
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, generated = {}, options = {}) {
  const isInlined = "#inlined-files" in generated;
  const paths = {
    "#wasm": join(glue, "shesh-besh.js"),
    "#assets": resolve(`www/assets/${isInlined ? "inlined" : "fetched"}.ts`),
  };
  /** @type {import("esbuild").Plugin} */
  const modules = {
    name: "modules",
    setup(builder) {
      builder.onResolve({ filter: /^#(wasm|assets)$/ }, ({ path }) => ({
        path: paths[/** @type {keyof paths} */ (path)],
      }));
      builder.onResolve({ filter: /^#element$/ }, () => ({ path: "./shesh-besh.js", external: true }));
      builder.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: "generated" }));
      builder.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => ({ contents: generated[path] }));
    },
  };
  const target = ["safari16.5", "chrome114", "firefox114"];
  const { outputFiles = [] } = await build({
    ...{ entryPoints: [entry], bundle: true, minify: true, format: "esm", charset: "utf8", target, write: false },
    ...{ plugins: [modules], logLevel: "warning", ...options },
  });
  return outputFiles[0].text;
}

/** @type {(value: unknown) => string} */
const exported = (value) => `export default ${JSON.stringify(value)}`;

/** One file of declarations from several, which import only each other. @param {string[]} paths */
function declarations(...paths) {
  const declared = paths.map((path) => ts.transpileDeclaration(source(path), {}).outputText);
  return declared.join("").replace(/^(import|export) type .* from ".*";\n/gm, "");
}

async function gatherAssets() {
  renameSync(join(glue, "shesh-besh_bg.wasm"), join(out, "shesh-besh.wasm"));
  // The glue would look for the wasm under its old name, and a user's bundler would follow it there.
  const script = join(glue, "shesh-besh.js");
  writeFileSync(script, source(script).replace(/new URL\('[^']*', import\.meta\.url\)/, "undefined"));
  for (const folder of ["nets", "www/static"]) cpSync(folder, out, { recursive: true });
  const font = "node_modules/@fontsource/tajawal";
  /** @type {(first: number, last: number) => string} */
  const range = (first, last) =>
    String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
  // Any other letter, as in a name, comes from the system's font.
  const letters = {
    latin: `${range(0x20, 0x7e)}·’“”«»–−…`,
    arabic: `${range(0x621, 0x652)}${range(0x660, 0x669)}،؛؟ `,
  };
  for (const [script, kept] of Object.entries(letters)) {
    for (const weight of [500, 700]) {
      const whole = readFileSync(`${font}/files/tajawal-${script}-${weight}-normal.woff2`);
      write(`tajawal-${script}-${weight}.woff2`, await subsetFont(whole, kept, { targetFormat: "woff2" }));
    }
  }
  write("LICENSE.txt", `${source("LICENSE")}\n\nThe Tajawal font\n\n${source(`${font}/LICENSE`)}`);
}

/** @param {string} script */
function singleFile(script) {
  const icon = `data:image/svg+xml,${encodeURIComponent(read("icon.svg").toString())}`;
  const inside = `<style>${read("page.css")}</style>`;
  return read("index.html")
    .toString()
    .replace('"icon.svg"', `"${icon}"`)
    .replace(/<!-- hosted -->.*<!-- \/hosted -->/s, () => inside)
    .replace("</body>", () => `<script>${script}</script></body>`);
}

/** The service worker, with a hash for each file that it keeps. */
async function serviceWorker() {
  /** @type {(bytes: Buffer | string) => string} */
  const hash = (bytes) => createHash("sha256").update(bytes).digest("base64");
  const kept = readdirSync(out).filter((name) =>
    /^(index\.html|page\.|shesh-besh\.(js|wasm)$|icon|manifest)|\.(net|woff2)$/.test(name),
  );
  // Some hosts add to a page as they serve it, so the page alone has no hash.
  const files = Object.fromEntries(
    kept.map((name) => [name, name.endsWith(".html") ? "" : `sha256-${hash(read(name))}`]),
  );
  const version = hash(kept.map((name) => hash(read(name))).join()).slice(0, 12);
  const contents = `export const files = ${JSON.stringify(files)}, version = "${version}"`;
  return bundle("www/offline/service-worker.ts", { "#offline-files": contents }, { format: "iife" });
}

await gatherAssets();
const element = {
  "#styles": exported((await bundle("www/styles/index.css")).trim()),
  "#worker-source": exported(await bundle("www/thinker/worker.ts", {}, { format: "iife" })),
};
const carried = readdirSync(out).filter((name) => /\.(wasm|net|woff2)$/.test(name));
const inlined = {
  ...element,
  "#inlined-files": exported(Object.fromEntries(carried.map((name) => [name, read(name).toString("base64")]))),
};

// Not minified, which would drop the comments that tell bundlers to leave an import alone.
write("engine.js", await bundle("www/engine/index.ts", {}, { minify: false, define: { READS_FILES: "true" } }));
write("engine.d.ts", declarations("www/engine/types.ts", "www/engine/index.ts"));
write("shesh-besh.js", await bundle("www/element/index.ts", element, { define: { READS_FILES: "false" } }));
write("shesh-besh.d.ts", declarations("www/engine/types.ts", "www/element/public.ts"));
// A host page may be in any encoding, which a classic script is then read in.
write("shesh-besh.classic.js", await bundle("www/element/index.ts", inlined, { format: "iife", charset: "ascii" }));
write("page.js", await bundle("www/page/hosted.ts"));
write("page.css", await bundle("www/page/page.css"));
write("demo.js", await bundle("www/page/demo.ts"));
write("shesh-besh.html", singleFile(await bundle("www/page/single-file.ts", inlined, { format: "iife" })));
rmSync(glue, { recursive: true });
write("sw.js", await serviceWorker());
reportSizes(out);
