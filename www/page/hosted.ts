// The script of index.html.

import "#element";
import { prepareOffline } from "../platform/offline.js";
import { isFramed, mount } from "./mount.js";

/** Between tries at keeping the game for offline play. */
const FIRST_PAUSE_MS = 3_000;
const LAST_PAUSE_MS = 600_000;

const canGoOffline = !isFramed && "serviceWorker" in navigator;
mount({ canGoOffline });

let retry = 0;

/** Without it, the game still plays online. */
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
