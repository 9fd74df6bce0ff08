// The element leaves room for its neighbours in a page's usual layouts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SET_UP, useBrowser } from "../support/browser.js";

const site = useBrowser();
const GAME = `<shesh-besh position="${SET_UP}" roll="6-5" opponent="human"></shesh-besh>`;

for (const [layout, style] of Object.entries({
  flex: "html,body{height:100%} body{display:flex;flex-direction:column} main{flex:1 0 auto}",
  "flex with a least height": "body{min-height:100vh;display:flex;flex-direction:column} main{flex:1}",
  grid: "html,body{height:100%} body{display:grid;grid-template-rows:auto 1fr auto}",
  Bootstrap: "html,body{height:100%} body{display:flex;flex-flow:column} main{flex-shrink:0} footer{margin-top:auto}",
  "flex with no main": "html,body{height:100%} body{display:flex;flex-direction:column} main{display:contents}",
})) {
  test(`a sticky footer by ${layout} stays below the game, and can be pressed`, async () => {
    const body = `<style>body{margin:0} ${style}</style><header>Club</header>
      <main><h1>Play</h1>${GAME}</main><footer><a href="#contact">Contact</a></footer>`;
    for (const [device, height] of [
      [PHONE, 693],
      [{ viewport: { width: 800, height: 900 } }, 500],
    ]) {
      const player = await (await site.embed(body, { device })).ready();
      const [game, footer] = [await player.element.boundingBox(), await player.page.locator("footer").boundingBox()];
      assert.deepEqual([Math.round(game.height), footer.y > game.y + game.height - 1], [height, true]);
      await player.page.locator("footer a").click();
      assert.match(player.page.url(), /#contact$/);
    }
  });
}

test("under a heading in a box with a height, it keeps its own shape and stays in the box", async () => {
  const player = await (await site.embed(`<div style="width:800px;height:600px"><h1>Play</h1>${GAME}</div>`)).ready();
  const [game, box] = [await player.element.boundingBox(), await player.page.locator("body > div").boundingBox()];
  assert.deepEqual([game.height, game.y + game.height <= box.y + box.height], [500, true]);
});
