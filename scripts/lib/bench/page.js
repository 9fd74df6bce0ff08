import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, chromiumPath } from "../programs.js";

export function launchChromium() {
  if (!chromiumPath) throw new Error("this needs Chromium on PATH, or its path in CHROMIUM");
  return chromium.launch({ executablePath: chromiumPath, args: CHROMIUM_FLAGS });
}

/**
 * The single file, open in Chromium.
 * @param {string} query
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {string} storageKey
 */
export async function openPage(query, device, storageKey = "none") {
  const browser = await launchChromium();
  const page = await browser.newPage(device);
  await page.goto(`${pathToFileURL("dist/shesh-besh.html")}?lang=en&storage-key=${storageKey}&${query}`);
  return { page, close: () => browser.close() };
}
