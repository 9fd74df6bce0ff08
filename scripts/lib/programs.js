// Finds the programs that the tests and the benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of the names that is on PATH, or that is a full path and exists. @param {(string | undefined)[]} names */
export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  const paths = names.flatMap((name) =>
    !name ? [] : name.startsWith("/") ? name : folders.map((folder) => join(folder, name)),
  );
  return paths.find((path) => existsSync(path));
}

export const chromiumPath = findProgram(
  process.env.CHROMIUM,
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
);

/** They keep Chromium off the network. */
export const CHROMIUM_FLAGS = ["gpu", "quic", "background-networking", "component-update", "sync"].map(
  (name) => `--disable-${name}`,
);
