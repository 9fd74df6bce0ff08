// Trunk's post-build hook: turns its wasm and www/ into the files of dist/.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { asAscii, bundle, declarations, IN_PARTS, ONE_SCRIPT, styles } from "./compile.js";
import { plainName } from "./hashes.js";
import { reportSizes } from "./sizes.js";
import { glue, out, read, source, withHashedNames, write, writeHashed } from "./staging.js";

const GENERATED = "// Generated from the Rust source by scripts/types. Do not edit.\n\n";
/** Only engine.js loads this wasm, so the page neither inlines nor caches it. */
const ENGINE_WASM = "engine.wasm";

/** @type {(value: unknown) => string} */
const exported = (value) => `export default ${JSON.stringify(value)}`;

/**
 * @param {string} name
 * @param {string} builtName
 * @param {Record<string, string>} namespaces the generated files whose types the exports mention, by their prefix
 */
function writeWasm(name, builtName, namespaces = {}) {
  writeHashed(builtName, readFileSync(join(glue, `${name}_bg.wasm`)));
  // The glue would look for the wasm under its old name, and a user's bundler would follow it there.
  const script = join(glue, `${name}.js`);
  writeFileSync(script, source(script).replace(/new URL\('[^']*', import\.meta\.url\)/, "undefined"));
  // For scripts/types. The rest of the declarations are about how the glue itself works.
  const [exported] = source(join(glue, `${name}.d.ts`)).split("export type InitInput");
  const start =
    "export default function instantiate(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;";
  const imports = Object.entries(namespaces).map(
    ([prefix, file]) => `import type * as ${prefix} from "./${file}.js";\n`,
  );
  mkdirSync("target/types", { recursive: true });
  writeFileSync(
    `target/types/${name}-wasm.d.ts`,
    `${GENERATED}${imports.join("")}${exported.replace(/^(\/\* .* \*\/|.*Symbol\.dispose.*)\n/gm, "")}${start}\n`,
  );
}

async function writeAssets() {
  writeWasm("app", "shesh-besh-app.wasm", { Data: "app" });
  writeWasm("extras", "shesh-besh-extras.wasm", { Data: "app", Remote: "remote" });
  writeWasm("matches", "shesh-besh-matches.wasm", { Data: "app" });
  writeWasm("engine", ENGINE_WASM, { Data: "engine" });
  writeWasm("bot", "shesh-besh-bot.wasm");
  for (const name of readdirSync("nets")) writeHashed(name, readFileSync(join("nets", name)));
  cpSync("www/static", out, { recursive: true });
  const font = "node_modules/@fontsource/tajawal";
  /** @type {(first: number, last: number) => string} */
  const range = (first, last) =>
    String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
  // Any other letter, as in a name, comes from the system's font.
  const subsets = [
    { name: "latin", script: "latin", kept: `${range(0x20, 0x7e)}é·’“”«»–−…` },
    { name: "arabic", script: "arabic", kept: `${range(0x621, 0x652)}${range(0x660, 0x669)}،؛؟ ` },
    // What the Arabic table needs of the Latin font, with the name on the button that changes the language.
    { name: "digits", script: "latin", kept: "0123456789 !%()*+-–−./:·«»…English", noLayoutClosure: true },
  ];
  for (const { name, script, kept, ...options } of subsets) {
    for (const weight of [500, 700]) {
      const whole = readFileSync(`${font}/files/tajawal-${script}-${weight}-normal.woff2`);
      writeHashed(
        `tajawal-${name}-${weight}.woff2`,
        await subsetFont(whole, kept, { targetFormat: "woff2", ...options }),
      );
    }
  }
  const licences = [
    source("LICENSE"),
    `The Tajawal font\n\n${source(`${font}/LICENSE`)}`,
    `noble-secp256k1\n\n${source("node_modules/@noble/secp256k1/LICENSE")}`,
    `unzipit\n\n${source("node_modules/unzipit/LICENSE.md")}`,
    source("src/bot/match_equities.in").split(/\/\* |\*\//)[1],
    `uqr\n\n${source("node_modules/uqr/LICENSE")}`,
  ];
  write("LICENSE.txt", licences.join("\n\n"));
}

/** Most apps fetch a preview's picture only from a whole address, which only the publisher knows. */
function setPreviewUrl() {
  const site = process.env.SITE_URL;
  if (!site) return;
  const picture = new URL("preview.jpg", site.replace(/\/?$/, "/")).href;
  write(
    "index.html",
    read("index.html")
      .toString()
      .replace('"preview.jpg"', () => `"${picture}"`),
  );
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

/** The service worker, with a hash for each file that it caches. */
async function serviceWorker() {
  /** @type {(bytes: Buffer | string) => string} */
  const hash = (bytes) => createHash("sha256").update(bytes).digest("base64");
  const kept = readdirSync(out).filter((name) =>
    /^(index\.html|page\.|shesh-besh(\.js|-.*\.(js|wasm))$|icon|manifest)|\.(net|woff2)$/.test(name),
  );
  // Some hosts add to a page, or recompress a picture, as they serve it. So those files are not checked.
  const files = Object.fromEntries(
    kept.map((name) => [name, /\.html$|^icon|^manifest/.test(name) ? "" : `sha256-${hash(read(name))}`]),
  );
  const version = hash(kept.map((name) => hash(read(name))).join()).slice(0, 12);
  const onDemand = kept.filter((name) => /^shesh-besh-(matches|my-play)\./.test(name));
  const contents = `export const files = ${JSON.stringify(files)}, onDemand = ${JSON.stringify(onDemand)}, version = "${version}"`;
  return bundle("www/offline/service-worker.ts", { "#offline-files": contents }, { format: "iife" });
}

await writeAssets();
setPreviewUrl();
const element = {
  "#styles": exported(styles("www/styles/index.css")),
  "#later-styles": exported(styles("www/styles/later.css")),
  "#replay-styles": exported(styles("www/styles/replay.css")),
  "#study-styles": exported(styles("www/styles/study/index.css")),
  "#my-play-styles": exported(styles("www/styles/my-play.css")),
  "#share-styles": exported(styles("www/styles/share.css")),
  "#remote-styles": exported(styles("www/styles/remote.css")),
  "#worker-source": exported(await bundle("www/platform/bot/worker.ts", {}, { format: "iife" })),
};
const carried = readdirSync(out).filter((name) => /\.(wasm|net|woff2)$/.test(name) && plainName(name) !== ENGINE_WASM);
const inlined = {
  ...element,
  "#inlined-files": exported(
    Object.fromEntries(carried.map((name) => [plainName(name), read(name).toString("base64")])),
  ),
};

// Not minified, which would drop the comments that tell bundlers to leave an import alone.
write("engine.js", await bundle("www/engine/index.ts", {}, { minify: false, name: "engine.js" }));
write("engine.d.ts", declarations("www/generated/engine.ts", "www/engine/types.ts", "www/engine/index.ts"));
write("shesh-besh.js", await bundle("www/element/index.tsx", element, IN_PARTS));
write("shesh-besh.d.ts", declarations("www/generated/engine.ts", "www/engine/types.ts", "www/element/public.ts"));
// A host page may be in any encoding, which a classic script is then read in.
write("shesh-besh.classic.js", asAscii(await bundle("www/element/index.tsx", inlined, ONE_SCRIPT)));
write("page.js", await bundle("www/page/hosted.ts"));
write("page.css", styles("www/page/page.css"));
write("demo.js", await bundle("www/page/demo/index.tsx", {}, { name: "shesh-besh.js", codeSplitting: false }));
write("demo.css", styles("www/page/demo/demo.css"));
write("shesh-besh.html", singleFile(await bundle("www/page/single-file.ts", inlined, ONE_SCRIPT)));
write("index.html", withHashedNames(source(join(out, "index.html"))));
rmSync(glue, { recursive: true });
write("sw.js", await serviceWorker());
reportSizes(out);
