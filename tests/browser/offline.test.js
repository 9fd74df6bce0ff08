import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { plainName } from "../../scripts/lib/hashes.js";
import { gzippedSizes } from "../../scripts/lib/sizes.js";
import { SET_UP, useBrowser } from "../support/browser.js";
import { builtName, DIST, serve } from "../support/server.js";

const lab = useBrowser();
const built = (name) => readFileSync(join(DIST, name), "utf8");
const SINGLE_FILE = pathToFileURL(join(DIST, "shesh-besh.html")).href;

async function installed() {
  const profile = await lab.profile({ serviceWorkers: "allow" });
  const seat = await lab.problem(SET_UP, "6-5", {}, profile);
  await seat.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  return [profile, seat];
}

/** Publishes a release whose page is marked, and waits until the browser has tried to install it. */
async function release(seat, prelude = "") {
  lab.host.pages["/game/index.html"] = built("index.html").replace("<body>", '<body class="newer">');
  lab.host.pages["/game/sw.js"] = prelude + built("sw.js").replace(/["`][\w+/]{12}["`]/, '"next-release"');
  return seat.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (registration.installing) await new Promise((done) => setTimeout(done, 50));
    return registration.waiting ? "installed" : "refused";
  });
}

test("after one visit, every game and its computer play with no network", async () => {
  const [profile] = await installed();
  lab.host.isDown = true;
  for (const variant of ["shesh-besh", "mahbousa", "tawla-31"]) {
    const seat = await lab.open({ variant, first: "black", opponent: 6, lang: "ar" }, profile);
    assert.equal((await seat.until((state) => state.lastMove)).lastMove.side, "black");
  }
});

test("it can be installed", async () => {
  const [profile, seat] = await installed();
  const { errors, data } = await (await profile.newCDPSession(seat.page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const icons = JSON.parse(data).icons.filter(({ type }) => type === "image/png");
  assert.ok(["192x192", "512x512"].every((needed) => icons.some(({ sizes }) => sizes === needed)));
  for (const { src, sizes } of icons) {
    const png = readFileSync(join(DIST, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test("a new release never interrupts a match, and arrives at the next reload", async () => {
  const [, seat] = await installed();
  await seat.page.evaluate(() => (window.isSameLoad = true));
  assert.equal(await release(seat), "installed");
  await seat.tap(24, 18);
  assert.ok(await seat.page.evaluate(() => window.isSameLoad));
  await seat.page.reload({ waitUntil: "commit" });
  await seat.page.locator("body.newer").waitFor();
  assert.equal(await (await seat.ready()).steps(), "24/18:6");
  assert.equal((await seat.page.evaluate(() => caches.keys())).length, 1);
});

test("a reload waits for a busy worker to hand over, and then loads the new release once", async () => {
  const toil = "(event) => event.data === 'toil' && event.waitUntil(new Promise((done) => setTimeout(done, 1_000)))";
  lab.host.pages["/game/sw.js"] = `${built("sw.js")};addEventListener("message", ${toil});`;
  const [, seat] = await installed();
  assert.equal(await release(seat), "installed");
  let loads = 0;
  seat.page.on("request", (request) => (loads += request.isNavigationRequest()));
  await seat.page.evaluate(() => navigator.serviceWorker.controller.postMessage("toil"));
  await seat.page.reload({ waitUntil: "commit" });
  await seat.page.locator("body.newer").waitFor();
  assert.equal(loads, 2);
});

test("a handover does not wait for a lost file that the host never sends", async () => {
  const [profile, seat] = await installed();
  await release(seat);
  lab.host.pages["/game/icon-512.png"] = new Promise(() => {});
  await seat.page.evaluate(async () => {
    const [oldest] = await caches.keys();
    await (await caches.open(oldest)).delete("icon-512.png");
  });
  const asked = profile.waitForEvent("request", (request) => request.url().endsWith("icon-512.png"));
  await Promise.all([asked, seat.press("menu")]);
  await seat.page.reload({ waitUntil: "commit" });
  await seat.page.locator("body.newer").waitFor();
});

test("a handover that gets no answer is tried again, at an address with a fragment too", async () => {
  const [profile, seat] = await installed();
  await release(seat, "self.skipWaiting = () => {};");
  await seat.page.evaluate(() => (location.hash = "lang=ar"));
  await profile.clock.install();
  await seat.page.reload();
  await Promise.all([seat.page.waitForEvent("load"), profile.clock.fastForward(10_000)]);
  assert.equal(new URL(seat.page.url()).hash, "#lang=ar");
});

test("a release that is only half uploaded is not taken", async () => {
  const [, seat] = await installed();
  lab.host.pages["/game/shesh-besh-bot.wasm"] = "another release's wasm";
  assert.equal(await release(seat), "refused");
  await seat.page.reload();
  await seat.ready();
  assert.equal(await seat.page.locator("body.newer").count(), 0);
});

test("the page offers the single file, which plays from file:// with no request", async () => {
  const page = await lab.open({ opponent: "human" });
  await page.press("menu");
  const [download] = await Promise.all([page.page.waitForEvent("download"), page.find("a[download]").click()]);
  assert.ok(readFileSync(await download.path(), "utf8") === built("shesh-besh.html"));
  const [profile, requests] = [await lab.profile(), []];
  profile.on("request", (request) => requests.push(request.url()));
  const seat = await (await lab.visit(`${SINGLE_FILE}?variant=mahbousa&opponent=6`, profile)).ready();
  assert.ok((await seat.play({ turns: 2 })).lastMove);
  assert.equal(seat.page.workers().length, 1);
  await seat.menu("share-and-open");
  await seat.find(".codes").waitFor();
  assert.deepEqual(await seat.find("[data-name]").evaluateAll((all) => all.map(({ dataset }) => dataset.name)), [
    "position",
  ]);
  assert.deepEqual(
    requests.filter((url) => !/^(blob|data):/.test(url) && !url.startsWith(SINGLE_FILE)),
    [],
  );
});

test("where scripts cannot run, the single file says what to do in both languages", async () => {
  const { page } = await lab.visit(SINGLE_FILE, { javaScriptEnabled: false });
  assert.match(await page.locator("main").innerText(), /افتح هذه الصفحة[^]*open this page/);
});

test("a browser without SIMD gets a message in both languages", async () => {
  const profile = await lab.profile();
  await profile.addInitScript(() => (WebAssembly.validate = () => false));
  const seat = await lab.visit(lab.host.game, profile);
  assert.match(await seat.find("[role=alert]").innerText(), /هذا المتصفح[^]*too old/);
});

test("nothing is asked of another host, and no net before the first roll", async () => {
  const [profile, requests] = [await lab.profile(), []];
  profile.on("request", (request) => requests.push(request.url().replace("blob:", "")));
  const seat = await lab.open({ first: "white", lang: "ar" }, profile);
  assert.ok(requests.every((url) => !url.endsWith(".net")));
  await seat.play({ turns: 2 });
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(lab.host.origin)),
    [],
  );
  assert.equal(requests.filter((url) => url.endsWith(".net")).length, 1);
});

test("the wasm is asked for before any script has run, and only once", async () => {
  await lab.open();
  assert.equal(lab.host.requests.splice(0).filter((path) => path.endsWith(".wasm")).length, 1);
  lab.host.pages["/game/page.js"] = new Promise(() => {});
  const page = await (await lab.profile()).newPage();
  await Promise.all([page.waitForResponse(/app\.\w+\.wasm$/), page.goto(lab.host.game, { waitUntil: "commit" })]);
});

test("a wasm that the host redirects to another origin is still loaded", async (context) => {
  const elsewhere = await serve({ cors: true });
  context.after(() => elsewhere.close());
  const location = elsewhere.game + builtName("shesh-besh-app.wasm");
  lab.host.pages["/game/shesh-besh-app.wasm"] = { status: 302, headers: { location } };
  assert.equal((await (await lab.open()).state()).variant, "shesh-besh");
});

test("a wasm that the host serves under another type is still compiled", async () => {
  const body = readFileSync(join(DIST, builtName("shesh-besh-app.wasm")));
  lab.host.pages["/game/shesh-besh-app.wasm"] = { body, headers: { "content-type": "application/octet-stream" } };
  assert.equal((await (await lab.open()).state()).variant, "shesh-besh");
});

test("a wasm that fails to load gives a message and a retry", async () => {
  lab.host.pages["/game/shesh-besh-app.wasm"] = { status: 503 };
  const seat = await lab.visit(`${lab.host.game}?opponent=1`);
  await seat.find("[role=alert]").getByText("could not be loaded").waitFor();
  lab.host.pages = {};
  await seat.press("retry");
  assert.equal((await (await seat.ready()).state()).variant, "shesh-besh");
});

for (const [fault, page] of Object.entries({
  missing: { status: 404 },
  damaged: readFileSync(join(DIST, builtName("shesh-besh.net"))).subarray(0, 9_000),
})) {
  test(`a ${fault} net gives a message and a retry, and two people can still play`, async () => {
    lab.host.pages["/game/shesh-besh.net"] = page;
    const seat = await lab.open({ first: "black" });
    await seat.says("could not be loaded");
    assert.ok((await (await lab.open({ opponent: "human" })).play({ sides: ["white", "black"], turns: 1 })).lastMove);
    lab.host.pages = {};
    await seat.press("retry");
    assert.equal((await seat.until((state) => state.lastMove)).lastMove.side, "black");
  });
}

test("what the build counts up to the computer's first move is all that is asked for by then", async () => {
  const { sizes, toFirstMove } = gzippedSizes(DIST);
  const seat = await lab.open({ first: "black" }, { locale: "ar-EG" });
  await seat.until((state) => state.lastMove);
  const asked = [...new Set(lab.host.requests)].map((path) => sizes.find(({ name }) => path === `/game/${name}`));
  const kilobytes = asked.reduce((sum, file) => sum + (file?.kilobytes ?? 0), 0);
  assert.ok(kilobytes > 400 && kilobytes <= toFirstMove + 1e-6, `${kilobytes} KB`);
});

test("what the build counts until ready is all that a first visit asks for by then, and only the regular fonts follow", async () => {
  const { sizes, untilReady } = gzippedSizes(DIST);
  for (const locale of ["ar-EG", "en-GB"]) {
    const profile = await lab.profile({ locale });
    await profile.addInitScript(() => addEventListener("ready", () => (window.readyAt = performance.now())));
    const seat = await lab.open({}, profile);
    await seat.part("play").waitFor();
    await seat.page.waitForLoadState("networkidle");
    const later = await seat.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name, startTime }) => startTime >= window.readyAt && !name.endsWith("icon.svg"))
        .map(({ name }) => new URL(name).pathname),
    );
    assert.ok(later.length > 0 && later.every((path) => /-500\.\w+\.woff2$/.test(path)), `${later}`);
    const early = lab.host.requests.splice(0).filter((path) => !later.map(plainName).includes(path));
    const asked = early.map((path) => sizes.find(({ name }) => path === `/game/${name}`));
    const kilobytes = asked.reduce((sum, file) => sum + (file?.kilobytes ?? 0), 0);
    assert.ok(kilobytes > 100 && kilobytes <= untilReady + 1e-6, `${locale}: ${early}`);
    // The clock is stopped, or the computer might win the throw and roll.
    await seat.page.clock.install({ time: 0 });
    await seat.page.clock.pauseAt(1_000);
    await seat.tap("play");
    assert.equal(await seat.find('[data-screen="play"]').count(), 1);
    assert.deepEqual(
      lab.host.requests.splice(0).filter((path) => !path.endsWith("icon.svg")),
      [],
    );
  }
});

for (const [part, query, reach] of [
  ["shesh-besh-en.js", { opponent: 1 }, (seat) => seat.ready()],
  ["shesh-besh-bot.js", { first: "black" }, (seat) => seat.until((state) => state.lastMove)],
  ["shesh-besh-bot.wasm", { first: "black" }, (seat) => seat.until((state) => state.lastMove)],
]) {
  test(`if ${part} fails to load, the player is told, and can try again`, async () => {
    lab.host.pages[`/game/${part}`] = { status: 503 };
    const seat = await lab.visit(`${lab.host.game}?${new URLSearchParams(query)}`);
    await seat.find("[role=alert], [part=status]").getByText("could not be loaded").waitFor();
    lab.host.pages = {};
    await seat.press("retry");
    await reach(seat);
  });
}

test("if the dialogs fail to load, play goes on, and the menu opens at the next try", async () => {
  lab.host.pages["/game/shesh-besh-dialogs.js"] = { status: 503 };
  const seat = await lab.problem(SET_UP, "6-5");
  await seat.press("menu");
  await seat.find(".notice").getByText("could not be loaded").waitFor();
  await seat.tap(24, 18);
  lab.host.pages = {};
  await seat.menu("sheet");
  assert.equal(await seat.steps(), "24/18:6");
});

test("a language that fails to load is not kept, and the one that did goes on", async () => {
  for (const part of ["ar", "all-ar"]) lab.host.pages[`/game/shesh-besh-${part}.js`] = { status: 503 };
  const seat = await lab.open();
  await seat.find("[name=language]").click();
  await seat.find(".notice").getByText("could not be loaded").waitFor();
  await seat.press("choose");
  await seat.choose("opponent=human");
  await seat.press("play");
  await seat.menu("sheet");
  await seat.page.reload();
  assert.equal(await (await seat.ready()).find(".card.far strong").textContent(), "Black");
});

test("a part that never answers is given up on", async () => {
  const profile = await lab.profile();
  await profile.clock.install();
  const stalled = new Promise((hold) => profile.route("**/shesh-besh-dialogs.*.js", hold));
  const seat = await lab.open({ opponent: "human" }, profile);
  await seat.press("menu");
  await stalled;
  await profile.clock.fastForward(21_000);
  await seat.find(".notice").getByText("could not be loaded").waitFor();
  await seat.menu("sheet");
});

test("with real dice, their dialog is at hand before the first roll", async () => {
  const seat = await lab.open({ dice: "manual", opponent: "human", first: "white" });
  await seat.page.waitForLoadState("networkidle");
  lab.host.isDown = true;
  for (const key of ["r", "6", "5", "Enter"]) await seat.page.keyboard.press(key);
  assert.deepEqual((await seat.state()).dice, [6, 5]);
});

test("a new match does not wait for a new language", async () => {
  const profile = await lab.profile();
  await profile.route("**/shesh-besh-ar.*.js", () => {});
  const seat = await lab.open({ opponent: "human" }, profile);
  await seat.element.evaluate((element) => {
    element.lang = "ar";
    element.setAttribute("variant", "mahbousa");
  });
  await seat.until((state) => state.variant === "mahbousa");
  assert.equal(await seat.find(".root").getAttribute("lang"), "en");
});
