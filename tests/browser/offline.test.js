import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { plainName } from "../../scripts/lib/hashes.js";
import { gzippedSizes } from "../../scripts/lib/sizes.js";
import { SET_UP, useBrowser } from "../support/browser.js";
import { builtName, DIST, serve } from "../support/server.js";

const site = useBrowser();
const built = (name) => readFileSync(join(DIST, name), "utf8");
const SINGLE_FILE = pathToFileURL(join(DIST, "shesh-besh.html")).href;

async function installed() {
  const profile = await site.profile({ serviceWorkers: "allow" });
  const player = await site.rolled(SET_UP, "6-5", {}, profile);
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  return [profile, player];
}

/** Publishes a release whose page is marked, and waits until the browser has tried to install it. */
async function release(player, prelude = "") {
  site.host.pages["/game/index.html"] = built("index.html").replace("<body>", '<body class="newer">');
  site.host.pages["/game/sw.js"] = prelude + built("sw.js").replace(/["`][\w+/]{12}["`]/, '"next-release"');
  return player.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (registration.installing) await new Promise((done) => setTimeout(done, 50));
    return registration.waiting ? "installed" : "refused";
  });
}

test("after one visit, every game and its computer play with no network", async () => {
  const [profile] = await installed();
  site.host.isDown = true;
  for (const variant of ["shesh-besh", "mahbousa", "tawla-31"]) {
    const player = await site.open({ variant, first: "black", opponent: 6, lang: "ar" }, profile);
    assert.equal((await player.until((state) => state.lastMove)).lastMove.side, "black");
  }
});

test("it can be installed", async () => {
  const [profile, player] = await installed();
  const { errors, data } = await (await profile.newCDPSession(player.page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const icons = JSON.parse(data).icons.filter(({ type }) => type === "image/png");
  assert.ok(["192x192", "512x512"].every((needed) => icons.some(({ sizes }) => sizes === needed)));
  for (const { src, sizes } of icons) {
    const png = readFileSync(join(DIST, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test("a new release never interrupts a match, and arrives at the next reload", async () => {
  const [, player] = await installed();
  await player.page.evaluate(() => (window.isSameLoad = true));
  assert.equal(await release(player), "installed");
  await player.tap(24, 18);
  assert.ok(await player.page.evaluate(() => window.isSameLoad));
  await player.page.reload({ waitUntil: "commit" });
  await player.page.locator("body.newer").waitFor();
  assert.equal(await (await player.ready()).steps(), "24/18:6");
  assert.equal((await player.page.evaluate(() => caches.keys())).length, 1);
});

test("what reads files is cached only once a file has been opened, and then works offline in every release", async () => {
  const [, player] = await installed();
  const cached = () =>
    player.page.evaluate(async () =>
      (await (await caches.open((await caches.keys()).at(-1))).keys()).map(({ url }) => url),
    );
  const onDemand = async () => (await cached()).filter((url) => /matches|my-play/.test(url)).length;
  site.host.isDown = true;
  await player.menu("share-and-open");
  await player.find("textarea[name=position]").fill("XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10");
  await player.choose("analyse");
  await player.find("button.choice").first().waitFor();
  await player.find("[name=leave]").click();
  site.host.isDown = false;
  assert.equal(await onDemand(), 0);
  await player.menu("share-and-open");
  await player.openFile("no match");
  await player.find(".error").getByText("holds no match").waitFor();
  while ((await onDemand()) < 3) await player.page.waitForTimeout(50);
  assert.equal(await release(player), "installed");
  assert.equal(await onDemand(), 3);
  await player.page.reload({ waitUntil: "commit" });
  await player.page.locator("body.newer").waitFor();
  site.host.isDown = true;
  await (await player.ready()).menu("share-and-open");
  await player.openFile("no match");
  await player.find(".error").getByText("holds no match").waitFor();
});

test("a reload waits for a busy worker to hand over, and then loads the new release once", async () => {
  const toil = "(event) => event.data === 'toil' && event.waitUntil(new Promise((done) => setTimeout(done, 1_000)))";
  site.host.pages["/game/sw.js"] = `${built("sw.js")};addEventListener("message", ${toil});`;
  const [, player] = await installed();
  assert.equal(await release(player), "installed");
  let loads = 0;
  player.page.on("request", (request) => (loads += request.isNavigationRequest()));
  await player.page.evaluate(() => navigator.serviceWorker.controller.postMessage("toil"));
  await player.page.reload({ waitUntil: "commit" });
  await player.page.locator("body.newer").waitFor();
  assert.equal(loads, 2);
});

test("a handover does not wait for a lost file that the host never sends", async () => {
  const [profile, player] = await installed();
  await release(player);
  site.host.pages["/game/icon-512.png"] = new Promise(() => {});
  await player.page.evaluate(async () => {
    const [oldest] = await caches.keys();
    await (await caches.open(oldest)).delete("icon-512.png");
  });
  const asked = profile.waitForEvent("request", (request) => request.url().endsWith("icon-512.png"));
  await Promise.all([asked, player.press("menu")]);
  await player.page.reload({ waitUntil: "commit" });
  await player.page.locator("body.newer").waitFor();
});

test("a handover that gets no answer is tried again, at an address with a fragment too", async () => {
  const [profile, player] = await installed();
  await release(player, "self.skipWaiting = () => {};");
  await player.page.evaluate(() => (location.hash = "lang=ar"));
  await profile.clock.install();
  await player.page.reload();
  await Promise.all([player.page.waitForEvent("load"), profile.clock.fastForward(10_000)]);
  assert.equal(new URL(player.page.url()).hash, "#lang=ar");
});

test("a release that is only half uploaded is not taken", async () => {
  const [, player] = await installed();
  site.host.pages["/game/shesh-besh-bot.wasm"] = "another release's wasm";
  assert.equal(await release(player), "refused");
  await player.page.reload();
  await player.ready();
  assert.equal(await player.page.locator("body.newer").count(), 0);
});

test("the page offers the single file, which plays from file:// with no request", async () => {
  const page = await site.open({ opponent: "human" });
  await page.menu("more");
  const [download] = await Promise.all([page.page.waitForEvent("download"), page.find("a[download]").click()]);
  assert.ok(readFileSync(await download.path(), "utf8") === built("shesh-besh.html"));
  const [profile, requests] = [await site.profile(), []];
  profile.on("request", (request) => requests.push(request.url()));
  const player = await (await site.visit(`${SINGLE_FILE}?variant=mahbousa&opponent=6`, profile)).ready();
  assert.ok((await player.play({ turns: 2 })).lastMove);
  assert.equal(player.page.workers().length, 1);
  await player.menu("share", "tab=link");
  await player.find(".codes").waitFor();
  assert.deepEqual(await player.find("[data-name]").evaluateAll((all) => all.map(({ dataset }) => dataset.name)), [
    "position",
  ]);
  assert.deepEqual(
    requests.filter((url) => !/^(blob|data):/.test(url) && !url.startsWith(SINGLE_FILE)),
    [],
  );
});

test("where scripts cannot run, the single file says what to do in both languages", async () => {
  const { page } = await site.visit(SINGLE_FILE, { javaScriptEnabled: false });
  assert.match(await page.locator("main").innerText(), /افتح هذه الصفحة[^]*open this page/);
});

test("a browser without SIMD gets a message in both languages", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => (WebAssembly.validate = () => false));
  const player = await site.visit(site.host.game, profile);
  assert.match(await player.find("[role=alert]").innerText(), /هذا المتصفح[^]*too old/);
});

test("a browser without :has() is too old", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (condition) => supports(condition.replace(":has(", ":unknown("));
  });
  const player = await site.visit(site.host.game, profile);
  assert.match(await player.find("[role=alert]").innerText(), /too old.*Firefox 121/);
});

test("in Lockdown Mode the page and the single file say how to exempt the site, and not that the browser is old", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => delete window.WebAssembly);
  for (const page of [site.host.game, SINGLE_FILE]) {
    for (const [lang, advice] of Object.entries({ en: /turn off Lockdown Mode/, ar: /أوقف «نمط المنع»/ })) {
      const text = await (await site.visit(`${page}?lang=${lang}`, profile)).find("[role=alert]").innerText();
      assert.match(text, advice);
      assert.doesNotMatch(text, /too old/);
    }
  }
});

test("nothing is asked of another host, and no net before the first roll", async () => {
  const [profile, requests] = [await site.profile(), []];
  profile.on("request", (request) => requests.push(request.url().replace("blob:", "")));
  const player = await site.open({ first: "white", lang: "ar" }, profile);
  assert.ok(requests.every((url) => !url.endsWith(".net")));
  await player.play({ turns: 2 });
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(site.host.origin)),
    [],
  );
  assert.equal(requests.filter((url) => url.endsWith(".net")).length, 1);
});

test("the wasm is asked for before any script has run, and only once", async () => {
  await site.open();
  assert.equal(site.host.requests.splice(0).filter((path) => path.endsWith(".wasm")).length, 1);
  site.host.pages["/game/page.js"] = new Promise(() => {});
  const page = await (await site.profile()).newPage();
  await Promise.all([page.waitForResponse(/app\.\w+\.wasm$/), page.goto(site.host.game, { waitUntil: "commit" })]);
});

test("a wasm that the host redirects to another origin is still loaded", async (context) => {
  const elsewhere = await serve({ cors: true });
  context.after(() => elsewhere.close());
  const location = elsewhere.game + builtName("shesh-besh-app.wasm");
  site.host.pages["/game/shesh-besh-app.wasm"] = { status: 302, headers: { location } };
  assert.equal((await (await site.open()).state()).variant, "shesh-besh");
});

test("a wasm that the host serves under another type is still compiled", async () => {
  const body = readFileSync(join(DIST, builtName("shesh-besh-app.wasm")));
  site.host.pages["/game/shesh-besh-app.wasm"] = { body, headers: { "content-type": "application/octet-stream" } };
  assert.equal((await (await site.open()).state()).variant, "shesh-besh");
});

test("a wasm that fails to load gives a message and a retry", async () => {
  site.host.pages["/game/shesh-besh-app.wasm"] = { status: 503 };
  const player = await site.visit(`${site.host.game}?opponent=1`);
  await player.find("[role=alert]").getByText("could not be loaded").waitFor();
  site.host.pages = {};
  await player.press("retry");
  assert.equal((await (await player.ready()).state()).variant, "shesh-besh");
});

for (const [fault, page] of Object.entries({
  missing: { status: 404 },
  damaged: readFileSync(join(DIST, builtName("shesh-besh.net"))).subarray(0, 9_000),
})) {
  test(`a ${fault} net gives a message and a retry, and two people can still play`, async () => {
    site.host.pages["/game/shesh-besh.net"] = page;
    const player = await site.open({ first: "black" });
    await player.says("could not be loaded");
    assert.ok((await (await site.open({ opponent: "human" })).play({ sides: ["white", "black"], turns: 1 })).lastMove);
    site.host.pages = {};
    await player.press("retry");
    assert.equal((await player.until((state) => state.lastMove)).lastMove.side, "black");
  });
}

test("what the build counts up to the computer's first move is all that is asked for by then", async () => {
  const { sizes, toFirstMove } = gzippedSizes(DIST);
  const player = await site.open({ first: "black" }, { locale: "ar-EG" });
  await player.until((state) => state.lastMove);
  const asked = [...new Set(site.host.requests)].map((path) => sizes.find(({ name }) => path === `/game/${name}`));
  const kilobytes = asked.reduce((sum, file) => sum + (file?.kilobytes ?? 0), 0);
  assert.ok(kilobytes > 400 && kilobytes <= toFirstMove + 1e-6, `${kilobytes} KB`);
});

test("what the build counts until ready is all that a first visit asks for by then, and only the regular fonts and the sounds follow", async () => {
  const { sizes, untilReady } = gzippedSizes(DIST);
  for (const locale of ["ar-EG", "en-GB"]) {
    const profile = await site.profile({ locale });
    await profile.addInitScript(() => addEventListener("ready", () => (window.readyAt = performance.now())));
    const player = await site.open({}, profile);
    await player.part("play").waitFor();
    await player.page.waitForFunction(() =>
      performance.getEntriesByType("resource").some(({ name }) => name.includes("-synthesis.")),
    );
    await player.page.waitForLoadState("networkidle");
    const later = await player.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name, startTime }) => startTime >= window.readyAt && !name.endsWith("icon.svg"))
        .map(({ name }) => new URL(name).pathname),
    );
    assert.ok(later.length > 0 && later.every((path) => /-500\.\w+\.woff2$|-synthesis\./.test(path)), `${later}`);
    const early = site.host.requests.splice(0).filter((path) => !later.map(plainName).includes(path));
    const asked = early.map((path) => sizes.find(({ name }) => path === `/game/${name}`));
    const kilobytes = asked.reduce((sum, file) => sum + (file?.kilobytes ?? 0), 0);
    assert.ok(kilobytes > 100 && kilobytes <= untilReady + 1e-6, `${locale}: ${early}`);
    // The clock is stopped, or the computer might win the throw and roll.
    await player.page.clock.install({ time: 0 });
    await player.page.clock.pauseAt(1_000);
    await player.tap("play");
    assert.equal(await player.find('[data-screen="play"]').count(), 1);
    assert.deepEqual(
      site.host.requests.splice(0).filter((path) => !path.endsWith("icon.svg")),
      [],
    );
  }
});

for (const [part, query, reach] of [
  ["shesh-besh-en.js", { opponent: 1 }, (player) => player.ready()],
  ["shesh-besh-bot.js", { first: "black" }, (player) => player.until((state) => state.lastMove)],
  ["shesh-besh-bot.wasm", { first: "black" }, (player) => player.until((state) => state.lastMove)],
]) {
  test(`if ${part} fails to load, the player is told, and can try again`, async () => {
    site.host.pages[`/game/${part}`] = { status: 503 };
    const player = await site.visit(`${site.host.game}?${new URLSearchParams(query)}`);
    await player.find("[role=alert], [part=status]").getByText("could not be loaded").waitFor();
    site.host.pages = {};
    await player.press("retry");
    await reach(player);
  });
}

test("if the dialogs fail to load, play goes on, and the menu opens at the next try", async () => {
  site.host.pages["/game/shesh-besh-dialogs.js"] = { status: 503 };
  const player = await site.rolled(SET_UP, "6-5");
  await player.press("menu");
  await player.find(".notice").getByText("could not be loaded").waitFor();
  await player.tap(24, 18);
  site.host.pages = {};
  await player.menu("sheet");
  assert.equal(await player.steps(), "24/18:6");
});

test("a language that fails to load is not kept, and the one that did goes on", async () => {
  for (const part of ["ar", "all-ar"]) site.host.pages[`/game/shesh-besh-${part}.js`] = { status: 503 };
  const player = await site.open();
  await player.find("[name=language]").click();
  await player.find(".notice").getByText("could not be loaded").waitFor();
  await player.press("choose");
  await player.choose("opponent=human");
  await player.press("play");
  await player.menu("sheet");
  await player.page.reload();
  assert.equal(await (await player.ready()).find(".card.far strong").textContent(), "Black");
});

test("a part that never answers is given up on", async () => {
  const profile = await site.profile();
  await profile.clock.install();
  const stalled = new Promise((hold) => profile.route("**/shesh-besh-dialogs.*.js", hold));
  const player = await site.open({ opponent: "human" }, profile);
  await player.press("menu");
  await stalled;
  await profile.clock.fastForward(21_000);
  await player.find(".notice").getByText("could not be loaded").waitFor();
  await player.menu("sheet");
});

test("with real dice, their dialog is at hand before the first roll", async () => {
  const player = await site.open({ dice: "manual", opponent: "human", first: "white" });
  await player.page.waitForLoadState("networkidle");
  site.host.isDown = true;
  for (const key of ["r", "6", "5", "Enter"]) await player.page.keyboard.press(key);
  assert.deepEqual((await player.state()).dice, [6, 5]);
});

test("a new match does not wait for a new language", async () => {
  const profile = await site.profile();
  await profile.route("**/shesh-besh-ar.*.js", () => {});
  const player = await site.open({ opponent: "human" }, profile);
  await player.element.evaluate((element) => {
    element.lang = "ar";
    element.setAttribute("variant", "mahbousa");
  });
  await player.until((state) => state.variant === "mahbousa");
  assert.equal(await player.find(".root").getAttribute("lang"), "en");
});
