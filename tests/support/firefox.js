import puppeteer from "puppeteer-core";
import { FIREFOX_PREFERENCES, firefoxPath } from "../../scripts/lib/programs.js";

export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    extraPrefsFirefox: FIREFOX_PREFERENCES,
    timeout: 120_000,
  });
}
