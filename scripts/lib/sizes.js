// Adds up what a player downloads. tests/browser/offline.test.js checks these lists against what a browser asks for.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { plainName } from "./hashes.js";

/** What the Arabic page loads until it is ready. The English one needs less. */
const UNTIL_READY =
  /^(index\.html|page\.(js|css)|shesh-besh(-core|-ar)?\.js|shesh-besh-app\.wasm|icon\.svg|manifest\.webmanifest|tajawal-(arabic|digits)-700\..*)$/;

/** What the page adds, from the regular fonts just after it is ready, up to the computer's first move in Shesh Besh. */
const UP_TO_FIRST_MOVE = /^shesh-besh(-(bot|synthesis)\..*|\.net)$|^tajawal-(arabic|digits)-500\./;

/** Each file's size under its name without the hash, and the two totals, in gzipped kilobytes. @param {string} folder */
export function gzippedSizes(folder) {
  const sizes = readdirSync(folder).map((name) => ({
    name: plainName(name),
    kilobytes: gzipSync(readFileSync(join(folder, name)), { level: 9 }).length / 1000,
  }));
  /** @type {(names: RegExp) => number} */
  const total = (names) => sizes.reduce((sum, { name, kilobytes }) => sum + (names.test(name) ? kilobytes : 0), 0);
  const untilReady = total(UNTIL_READY);
  return { sizes, untilReady, toFirstMove: untilReady + total(UP_TO_FIRST_MOVE) };
}

/** @param {string} folder */
export function reportSizes(folder) {
  const { sizes, untilReady, toFirstMove } = gzippedSizes(folder);
  /** @type {(size: { name: string, kilobytes: number }) => void} */
  const print = ({ name, kilobytes }) => console.log(`${kilobytes.toFixed(1).padStart(8)} KB  ${name}`);
  console.log("Sizes, gzipped");
  sizes.filter(({ name }) => UNTIL_READY.test(name)).forEach(print);
  print({ name: "IN ALL, UNTIL READY", kilobytes: untilReady });
  sizes.filter(({ name }) => UP_TO_FIRST_MOVE.test(name)).forEach(print);
  print({ name: "IN ALL, UP TO THE COMPUTER'S FIRST MOVE", kilobytes: toFirstMove });
  sizes
    .filter(({ name }) => !UNTIL_READY.test(name) && !UP_TO_FIRST_MOVE.test(name))
    .filter(({ name }) => /\.net$|^engine\.js$|^shesh-besh.*(js|wasm|html)$/.test(name))
    .forEach(print);
}
