// Redraws the app's icons, its picture for link previews and the README's screenshots from the build: node scripts/lib/pictures.js

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, chromiumPath } from "./programs.js";

const browser = await chromium.launch({ executablePath: chromiumPath, args: CHROMIUM_FLAGS });

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${readFileSync("www/static/icon.svg", "utf8")}`);
  await page.screenshot({ path: `www/static/icon-${size}.png` });
}

const PICTURES = [
  { lang: "ar", path: "docs/table-ar.jpg", width: 1360, height: 820, quality: 82 },
  { lang: "en", path: "docs/table-en.jpg", width: 1360, height: 820, quality: 82 },
  { lang: "ar", path: "www/static/preview.jpg", width: 1200, height: 630, quality: 70 },
];

for (const { lang, path, quality, ...viewport } of PICTURES) {
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  const position = "24x2 13x4 8x3 6x4 5x2 | 24 22 13x4 10 8x2 6x4 5x2";
  const query = new URLSearchParams({ lang, position, roll: "6-5", opponent: "6", "match-to": "5" });
  await page.goto(`${pathToFileURL(resolve("dist/shesh-besh.html"))}?${query}`);
  for (const part of ["roll", "point-13"]) await page.click(`[part=${part}]`);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(500);
  await page.screenshot({ path, quality });
}

await browser.close();
