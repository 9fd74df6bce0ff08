// The script of index.html.

import "#element";
import { prepareOffline } from "../platform/offline.js";
import { isFramed, mount } from "./mount.js";

/** The pause between tries at caching the game for offline play grows from the first to the last. */
const FIRST_PAUSE_MS = 3_000;
const LAST_PAUSE_MS = 600_000;

const canGoOffline = !isFramed && "serviceWorker" in navigator;
mount({ canGoOffline });

let retry = 0;

/** Caches the game for offline play, and tries again after a failure. */
async function keepOffline(pause = FIRST_PAUSE_MS): Promise<void> {
  const isReady = await prepareOffline();
  clearTimeout(retry);
  if (!isReady && pause < LAST_PAUSE_MS) retry = setTimeout(() => void keepOffline(3 * pause), pause);
}

if (canGoOffline) {
  // Once the game is up, so that filling the cache does not slow its start.
  addEventListener("ready", () => void keepOffline(), { once: true });
  addEventListener("online", () => void keepOffline());
  document.addEventListener("visibilitychange", () => document.hidden || void keepOffline());
}
