// Takes snippets from the builder of embeds, in the share sheet or in demo.html, and pastes them into a post.

import { Player } from "./player.js";

export const MARKUP = '</p><img src=x onerror="alert(1)"> & "so"';

/** The snippet that the builder on a page offers, once it offers one. */
export async function snippetOn(page, way) {
  if (way) {
    const folded = page.locator(".builder details:not([open]) summary");
    await page.locator(".builder").waitFor();
    if (await folded.count()) await folded.click();
    await page.selectOption("[name=way]", way);
  }
  await page.locator("[name=copy-snippet]:enabled").waitFor();
  return page.inputValue("[name=snippet]");
}

export async function openDemo(site, options) {
  const { page } = await site.visit(`${site.host.game}demo.html`, options);
  await page.locator(".builder").waitFor();
  return page;
}

/** A reader of the embed that a snippet gives. */
export async function readerOf(site, snippet, options) {
  const { page } = await (snippet.startsWith("<")
    ? site.embed(`<meta charset="utf-8">${snippet}`, { script: "", ...options })
    : site.visit(snippet));
  return new Player(page, "shesh-besh", snippet.startsWith("<iframe") ? page.frameLocator("iframe") : page).ready();
}
