// The folder in which Trunk gathers the next dist/.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { hashedName, plainName } from "./hashes.js";

export const out = process.env.TRUNK_STAGING_DIR ?? "";
if (!out) throw new Error("this is run by Trunk: use scripts/build");
/** Holds what wasm-bindgen wrote. */
export const glue = resolve(out, "glue");

/** @type {(name: string) => Buffer} */
export const read = (name) => readFileSync(join(out, name));
/** @type {(name: string, content: string | Buffer) => void} */
export const write = (name, content) => writeFileSync(join(out, name), content);
/** @type {(name: string, content: Buffer) => void} */
export const writeHashed = (name, content) => write(hashedName(name, content), content);
/** @type {(path: string) => string} */
export const source = (path) => readFileSync(path, "utf8");

/** Adds the hash to each quoted name in `text`, such as `"./a.wasm"`, of a file that has been written. @param {string} text */
export function withHashedNames(text) {
  const names = new Map(readdirSync(out).map((name) => [plainName(name), name]));
  return text.replace(/(?<="(\.\/)?)[\w-]+\.\w+(?=")/g, (name) => names.get(name) ?? name);
}
