// No notice or phrase lies over the board or a button.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBrowser } from "../support/browser.js";
import { invite, join, linkOf, startLiveMatch, useRelays, WITH_RELAY } from "../support/remote.js";

const site = useBrowser();
const startRelay = useRelays();
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };

/** The places of the board and the buttons that something lies over. */
function coveredBy(player, selector) {
  return player.find(selector).evaluate((notice) => {
    const over = notice.getBoundingClientRect();
    const isUnder = ({ left, right, top, bottom }) =>
      Math.min(right, over.right) - Math.max(left, over.left) > 1 &&
      Math.min(bottom, over.bottom) - Math.max(top, over.top) > 1;
    return [...notice.getRootNode().querySelectorAll("button, input, .card, .status")]
      .filter((each) => !notice.contains(each) && isUnder(each.getBoundingClientRect()))
      .map((each) => each.part.value || each.className);
  });
}

for (const device of [PHONE, SMALL_PHONE, PHONE_ON_ITS_SIDE]) {
  const size = Object.values(device.viewport).join("×");

  test(`at ${size}, a notice about a link covers nothing, and the point below it takes a tap`, async () => {
    const { host, link } = await invite(site, "none", { first: "white" }, device);
    const reply = await linkOf(await join(site, link));
    await host.page.goto(reply);
    await host.find("[part=roll]:enabled").waitFor();
    await host.find(".dialog").waitFor({ state: "detached" });
    await host.tap("roll");
    await host.page.goto(reply);
    await host.find(".remote-notice").waitFor();
    await host.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    assert.deepEqual(await coveredBy(host, ".remote-notice"), []);
    await host.tap(13);
    assert.ok((await host.steps()) || (await host.find(".target").count()));
  });

  test(`at ${size}, a friend's phrase and a call to another match cover nothing`, WITH_RELAY, async () => {
    const { host, guest } = await startLiveMatch(site, (await startRelay()).url, {}, [{}, device]);
    const board = await guest.find("canvas").boundingBox();
    await host.press("chat");
    await host.choose("teaIsCold");
    assert.deepEqual(await coveredBy(guest, ".chat-phrase"), []);
    assert.deepEqual(await guest.find("canvas").boundingBox(), board);

    await guest.menu("new-match", "opponent=1");
    await guest.press("play");
    await host.tap("roll");
    await host.endTurn();
    await guest.find(".waiting-match").waitFor();
    await guest.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    assert.deepEqual(await coveredBy(guest, ".waiting-match"), []);
  });
}
