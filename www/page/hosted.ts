// The script of index.html.

import "#element";
import { isFramed, mount } from "./mount.js";

const canGoOffline = !isFramed && "serviceWorker" in navigator;
mount({ canGoOffline });

if (canGoOffline) {
  // Once the game is up, so that filling the cache does not slow its start. Without it, the game still plays online.
  addEventListener("ready", () => void navigator.serviceWorker.register("sw.js").catch(() => {}), { once: true });
}
