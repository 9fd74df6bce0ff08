import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBrowser } from "../support/browser.js";

const site = useBrowser();
const result = async (player) => (await player.until((state) => state.result)).result;

test("a resignation costs what is certain, and offers no other price", async () => {
  const player = await site.open({ setup: "XGID=------J----------------Eb-:1:-1:1:00:0:0:0:7:6", opponent: 3 });
  await player.menu("resign");
  assert.match(await player.find(".ask").innerText(), /scores 6 points/);
  assert.equal(await player.find("[name=price]").count(), 0);
  await player.choose("yes");
  assert.deepEqual(await result(player), { winner: "black", points: 6 });
});

test("the computer takes an offer that is worth its equity, and refuses a lower one", async () => {
  const offering = async (position) => {
    const player = await site.open({ position, "match-to": 5, opponent: 3 }, PHONE);
    await player.menu("resign", "price=1", "yes");
    return player;
  };
  assert.deepEqual(await result(await offering("14 13 6x5 5x4 4x4 | 6x5 5x5 4x5")), { winner: "black", points: 1 });
  const refused = await offering("18 17 6x5 5x4 4x4 | 3x3 2x3 1x2");
  await refused.says("Your offer is refused");
  assert.equal((await refused.state()).result, null);
});

test("two people agree on a price, for either of them", async () => {
  const player = await site.open({ "match-to": 5, triple: "", first: "white", opponent: "human" });
  await player.menu("resign", "other-price", "resigner=black", "price=3", "yes");
  assert.deepEqual(await result(player), { winner: "white", points: 3 });
});
