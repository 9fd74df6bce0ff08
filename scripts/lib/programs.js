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

/** They keep Chromium off the network: it finds no host but this machine. */
export const CHROMIUM_FLAGS = [
  ...["gpu", "quic", "background-networking", "component-update", "sync"].map((name) => `--disable-${name}`),
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

export const firefoxPath = findProgram("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox");

/** They do the same for Firefox, which takes every name for this machine's. */
export const FIREFOX_PREFERENCES = {
  "network.dns.forceResolve": "127.0.0.1",
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};
