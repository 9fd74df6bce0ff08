// The folder in which Trunk gathers the next dist/.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const out = process.env.TRUNK_STAGING_DIR ?? "";
if (!out) throw new Error("this is run by Trunk: use scripts/build");
export const glue = resolve(out, "glue");

/** @type {(name: string) => Buffer} */
export const read = (name) => readFileSync(join(out, name));
/** @type {(name: string, text: string | Buffer) => void} */
export const write = (name, text) => writeFileSync(join(out, name), text);
/** @type {(path: string) => string} */
export const source = (path) => readFileSync(path, "utf8");
