// A built file that no doc names has a hash of its content in its name, so that no cache can mix two releases.

import { createHash } from "node:crypto";

export const HASH_LENGTH = 8;
const HASH = new RegExp(`\\.[0-9a-f]{${HASH_LENGTH}}(?=\\.\\w+$)`);

/** Turns `a.wasm` into `a.0123abcd.wasm`. @param {string} name @param {Buffer} content */
export function hashedName(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, HASH_LENGTH);
  return name.replace(/\.\w+$/, `.${hash}$&`);
}

/** Turns `a.0123abcd.wasm` into `a.wasm`, and leaves a name with no hash as it is. @param {string} name */
export function plainName(name) {
  return name.replace(HASH, "");
}
