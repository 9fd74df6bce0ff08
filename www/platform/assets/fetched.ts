// The files that lie beside the script. Each address is spelt out, so that a bundler sees it and takes the file along.

import type { Variant } from "../../generated/engine.js";

/** Set by the build: only engine.js runs in Node. */
declare const READS_FILES: boolean;
/** Set by the build, to tell this release's files from those of another that a cache still holds. */
declare const RELEASE: {
  stamp: string;
  lengths: Record<"app" | "bot" | "extras" | "engine", number>;
};

/** A download that has brought nothing for this long has failed. */
const PATIENCE_MS = 20_000;

export function appBytes(): Promise<Uint8Array<ArrayBuffer>> {
  return readWasm(new URL("./shesh-besh-app.wasm", import.meta.url), RELEASE.lengths.app);
}

export function botBytes(): Promise<Uint8Array<ArrayBuffer>> {
  return readWasm(new URL("./shesh-besh-bot.wasm", import.meta.url), RELEASE.lengths.bot);
}

export function extrasBytes(): Promise<Uint8Array<ArrayBuffer>> {
  return readWasm(new URL("./shesh-besh-extras.wasm", import.meta.url), RELEASE.lengths.extras);
}

export function engineBytes(): Promise<Uint8Array<ArrayBuffer>> {
  return readWasm(new URL("./shesh-besh.wasm", import.meta.url), RELEASE.lengths.engine);
}

export function netBytes(variant: Variant, afresh: boolean): Promise<Uint8Array<ArrayBuffer>> {
  const nets = {
    "shesh-besh": new URL("./shesh-besh.net", import.meta.url),
    mahbousa: new URL("./mahbousa.net", import.meta.url),
    "tawla-31": new URL("./tawla-31.net", import.meta.url),
  };
  return read(nets[variant], afresh);
}

export function fontBytes(font: `${"arabic" | "digits" | "latin"}-${500 | 700}`): Promise<Uint8Array<ArrayBuffer>> {
  const fonts = {
    "arabic-500": new URL("./tajawal-arabic-500.woff2", import.meta.url),
    "arabic-700": new URL("./tajawal-arabic-700.woff2", import.meta.url),
    "digits-500": new URL("./tajawal-digits-500.woff2", import.meta.url),
    "digits-700": new URL("./tajawal-digits-700.woff2", import.meta.url),
    "latin-500": new URL("./tajawal-latin-500.woff2", import.meta.url),
    "latin-700": new URL("./tajawal-latin-700.woff2", import.meta.url),
  };
  return read(fonts[font]);
}

/** The parts that have failed to load. */
const failedParts = new Set<string>();

/** Loads a part of the script, by `load`. `name` is the one that the build gives its file. */
export async function importPart<Part>(name: string, load: () => Promise<Part>): Promise<Part> {
  const checked = (part: Part): Part => {
    if ((part as { release?: string }).release === RELEASE.stamp) return part;
    throw new Error(`${name} is of another release`);
  };
  // Most browsers remember a failed import, so the next needs another address. A bundler may have moved the file.
  const address = import.meta.url.replace(/[^/]*$/, `shesh-besh-${name}.js?${Date.now()}`);
  const afresh = (): Promise<Part> =>
    (import(/* @vite-ignore */ /* webpackIgnore: true */ address) as Promise<Part>).then(checked);
  const usual = (): Promise<Part> => load().then(checked);
  const loading = failedParts.has(name) ? afresh().catch(usual) : usual().catch(afresh);
  const stalled = new Promise<never>((_, fail) => setTimeout(fail, PATIENCE_MS, new Error(`${name} does not answer`)));
  return Promise.race([loading, stalled]).catch((error: unknown) => {
    failedParts.add(name);
    renewScript();
    throw error;
  });
}

/** The wasm that has been read before. It is asked for again only if it would not start. */
const readBefore = new Set<string>();

async function readWasm(url: URL, length: number): Promise<Uint8Array<ArrayBuffer>> {
  const isRetry = readBefore.has(url.href);
  readBefore.add(url.href);
  const cached = await read(url, isRetry);
  if (cached.length === length || !url.protocol.startsWith("http")) return cached;
  // The query gets past a host's own cache too. If the length still differs, a bundler may have changed the file.
  const fresh = await read(new URL(`?${RELEASE.stamp}`, url), true);
  if (fresh.length !== length) renewScript();
  return fresh;
}

/** It may be this script that is out of date, and then the next visit must not get it from the cache. */
function renewScript(): void {
  fetch(import.meta.url, { cache: "reload" }).catch(() => {});
}

async function read(url: URL, afresh = false): Promise<Uint8Array<ArrayBuffer>> {
  if (READS_FILES && url.protocol === "file:" && "process" in globalThis) {
    // Node cannot fetch a file. The name is computed so that bundlers leave the import alone.
    const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ ["node:fs", "promises"].join("/"))) as {
      readFile(url: URL): Promise<Uint8Array<ArrayBuffer>>;
    };
    return files.readFile(url);
  }
  const stalled = new AbortController();
  const watch = (): number => setTimeout(() => stalled.abort(new Error(`${url.href} does not answer`)), PATIENCE_MS);
  let timer = watch();
  try {
    const response = await fetch(url, { signal: stalled.signal, cache: afresh ? "reload" : "default" });
    if (!response.ok || !response.body) throw new Error(`${url.href} answered ${response.status}`);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      clearTimeout(timer);
      timer = watch();
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}
