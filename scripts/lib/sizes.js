// What a player downloads.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** What the Arabic page loads before the first roll. The English one needs less. */
const BEFORE_FIRST_ROLL =
  /^(index\.html|page\.(js|css)|shesh-besh(-core|-ar)?\.js|shesh-besh-app\.wasm|icon\.svg|manifest\.webmanifest|tajawal-(arabic|digits)-.*)$/;

/** What it adds up to the computer's first move in Shesh Besh. */
const UP_TO_FIRST_MOVE = /^shesh-besh(-dialogs\.js|-all-ar\.js|-bot\..*|\.net)$/;

/** @param {string} folder */
export function gzippedSizes(folder) {
  const sizes = readdirSync(folder).map((name) => ({
    name,
    kilobytes: gzipSync(readFileSync(join(folder, name)), { level: 9 }).length / 1000,
    isEarly: BEFORE_FIRST_ROLL.test(name),
  }));
  /** @type {(names: RegExp) => number} */
  const total = (names) => sizes.reduce((sum, { name, kilobytes }) => sum + (names.test(name) ? kilobytes : 0), 0);
  const beforeFirstRoll = total(BEFORE_FIRST_ROLL);
  return { sizes, beforeFirstRoll, toFirstMove: beforeFirstRoll + total(UP_TO_FIRST_MOVE) };
}

/** @param {string} folder */
export function reportSizes(folder) {
  const { sizes, beforeFirstRoll, toFirstMove } = gzippedSizes(folder);
  /** @type {(size: { name: string, kilobytes: number }) => void} */
  const print = ({ name, kilobytes }) => console.log(`${kilobytes.toFixed(1).padStart(8)} KB  ${name}`);
  console.log("Sizes, gzipped");
  sizes.filter(({ isEarly }) => isEarly).forEach(print);
  print({ name: "IN ALL, BEFORE THE FIRST ROLL", kilobytes: beforeFirstRoll });
  sizes
    .filter(({ name, isEarly }) => /\.net$|^engine\.js$|^shesh-besh.*(js|wasm|html)$/.test(name) && !isEarly)
    .forEach(print);
  print({ name: "IN ALL, UP TO THE COMPUTER'S FIRST MOVE", kilobytes: toFirstMove });
}
