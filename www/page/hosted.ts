// The script of index.html.

import "#element";
import { isFramed, mount } from "./mount.js";

mount(location.pathname);

if (!isFramed && "serviceWorker" in navigator) {
  // Once the game is up, so that filling the cache does not slow its start. Without it, the game still plays online.
  addEventListener("ready", () => void navigator.serviceWorker.register("sw.js").catch(() => {}), { once: true });
}
