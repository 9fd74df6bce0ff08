import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { PHONE, SET_UP, useBrowser } from "../support/browser.js";
import { Player } from "../support/player.js";
import { serve } from "../support/server.js";
import { openDemo, readerOf, snippetOn } from "../support/snippets.js";

const site = useBrowser();
const PROBLEM = `position="${SET_UP}" roll="6-5" opponent="human"`;
let withCors;
before(async () => (withCors = await serve({ cors: true })));
after(() => withCors.close());

async function assertPlays(player) {
  await player.ready();
  await player.press("roll");
  await player.part("point-24").scrollIntoViewIfNeeded();
  await player.tap(24, 18);
  assert.equal(await player.steps(), "24/18:6");
}

for (const [way, workers] of [
  ["allows", "worker-src blob:"],
  ["forbids", ""],
]) {
  test(`a module from another origin plays under the strictest policy, which ${way} workers`, async () => {
    const policy = `default-src 'none'; script-src ${withCors.origin} 'wasm-unsafe-eval'; connect-src ${withCors.origin}; ${workers}`;
    const [device, violations] = [await site.profile(), []];
    device.on("console", (message) => message.type() === "error" && violations.push(message.text()));
    const script = `<script type="module" src="${withCors.game}shesh-besh.js"></script>`;
    const player = await site.embed(`<shesh-besh first="black" opponent="6" lang="ar"></shesh-besh>`, {
      script,
      device,
      headers: { "content-security-policy": policy },
    });
    await (await player.ready()).until((state) => state.lastMove);
    await player.menu("new-match");
    assert.deepEqual(
      violations.filter((text) => workers || !/worker/.test(text)),
      [],
    );
    assert.equal(await player.page.evaluate(() => document.fonts.size), 4);
  });
}

test("the classic script plays from an origin with no CORS headers, on a page in another encoding", async () => {
  const plain = await serve();
  const script = `<meta charset="windows-1256"><script src="${plain.game}shesh-besh.classic.js"></script>`;
  const player = await site
    .embed(`<shesh-besh first="black" lang="ar"></shesh-besh>`, { script })
    .finally(() => plain.close());
  await (await player.ready()).until((state) => state.lastMove);
  await player.says("دورك");
  assert.deepEqual(plain.requests, ["/game/shesh-besh.classic.js"]);
});

test("an iframe plays, and registers no service worker", async () => {
  const source = `${withCors.game}?${new URLSearchParams({ position: SET_UP, roll: "6-5" })}`;
  const { page } = await site.embed(`<iframe src="${source}" width="800" height="600"></iframe>`, {
    script: "",
    device: { serviceWorkers: "allow" },
  });
  await assertPlays(new Player(page, "shesh-besh", page.frameLocator("iframe")));
  assert.ok(!withCors.requests.includes("/game/sw.js"));
});

test("events bubble with the state, from ready to the match's end", async () => {
  const listen = `<script>seen = []; for (const type of ["ready", "roll", "move", "game-over", "match-over"])
    document.addEventListener(type, (event) => seen.push([type, event.detail.phase, event.composed].join(" ")))</script>`;
  const player = await (await site.embed(`${listen}<shesh-besh position="1 | 6x3" roll="2-1"></shesh-besh>`)).ready();
  await player.press("roll");
  await player.part("point-1").click();
  const expected = ["ready roll", "roll move", "move match-over", "game-over match-over", "match-over match-over"];
  assert.deepEqual(
    await player.page.evaluate(() => window.seen),
    expected.map((line) => `${line} true`),
  );
});

test("two on a page keep their own matches, languages and keys, across a reload too", async () => {
  const { page } = await site.embed(
    `<input>${["en", "ar"].map((lang) => `<shesh-besh lang="${lang}" ${PROBLEM} style="height:340px"></shesh-besh>`).join("")}`,
  );
  const players = await Promise.all(["en", "ar"].map((lang) => new Player(page, `shesh-besh[lang=${lang}]`).ready()));
  await page.locator("input").press("r");
  assert.equal((await players[0].state()).dice, null);
  await assertPlays(players[0]);
  await page.keyboard.press("r");
  await page.reload();
  await Promise.all(players.map((player) => player.ready()));
  assert.deepEqual([await players[0].steps(), (await players[1].state()).dice], ["24/18:6", null]);
  await players[1].says("دور");
});

test("it takes the size that it is given, and with no height it fills the width in its own shape", async () => {
  const { page } =
    await site.embed(`<div style="width:700px;height:300px"><shesh-besh style="height:100%"></shesh-besh></div>
    <div style="width:800px"><shesh-besh></shesh-besh></div><div style="width:360px;display:flex"><shesh-besh></shesh-besh></div>`);
  await page.locator("canvas").nth(2).waitFor();
  const sizes = await page
    .locator("shesh-besh")
    .evaluateAll((all) => all.map((each) => `${each.offsetWidth}×${each.offsetHeight}`));
  assert.deepEqual(sizes, ["700×300", "800×500", "360×640"]);
});

test("a tap lands under the finger on a page that is right to left, hostile, scrolled, zoomed and scaled", async () => {
  const style = `<style>* { font: italic 40px/3 serif !important; color: red !important; letter-spacing: 9px !important; text-transform: uppercase;
    box-sizing: content-box; position: static !important } canvas, button, div div { display: none !important }</style>`;
  const body = `${style}<p style="height:900px"></p><div style="width:700px;zoom:1.3;transform:scale(0.7)"><shesh-besh ${PROBLEM} lang="en"></shesh-besh></div>`;
  const player = await site.embed(body, { root: 'dir="rtl" lang="ar"' });
  await assertPlays(player);
  const text = await player
    .part("undo")
    .evaluate((button) => ["letterSpacing", "fontStyle", "direction"].map((name) => getComputedStyle(button)[name]));
  assert.deepEqual(text, ["normal", "normal", "ltr"]);
});

test("a finger drags a movable checker without scrolling, and scrolls the page elsewhere", async () => {
  const player = await (
    await site.embed(`<shesh-besh ${PROBLEM}></shesh-besh><p style="height:2000px"></p>`, { device: PHONE })
  ).ready();
  await player.press("roll");
  await player.drag(24, 18);
  assert.deepEqual([await player.steps(), await player.page.evaluate(() => scrollY)], ["24/18:6", 0]);
  await player.drag(2, 10);
  await player.page.waitForFunction(() => scrollY > 0);
});

test("it adds nothing to its host but a font, and removing it frees its worker", async () => {
  const player = await site.embed("<main></main>", { script: "", device: { serviceWorkers: "allow" } });
  const traces = () =>
    player.page.evaluate(async () => [
      Object.keys(window),
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
      await navigator.serviceWorker.getRegistrations(),
    ]);
  const before = await traces();
  await player.page.evaluate(async () => {
    await import("/game/shesh-besh.js");
    document.querySelector("main").innerHTML = '<shesh-besh first="black"></shesh-besh>';
  });
  await (await player.ready()).until((state) => state.lastMove);
  assert.deepEqual(await traces(), before);
  const [worker] = player.page.workers();
  await Promise.all([
    new Promise((done) => worker.once("close", done)),
    player.element.evaluate((element) => element.remove()),
  ]);
});

test("a listener may remove the element in the middle of an event", async () => {
  const player = await (
    await site.embed(
      `<shesh-besh first="black"></shesh-besh><script>addEventListener("move", (event) => event.target.remove())</script>`,
    )
  ).ready();
  await player.element.waitFor({ state: "detached" });
  await Promise.all(player.page.workers().map((worker) => new Promise((closed) => worker.once("close", closed))));
  assert.equal(player.page.workers().length, 0);
});

test("a bad attribute gets a message that names it, until it is put right", async () => {
  const player = await (await site.embed("<shesh-besh></shesh-besh>")).ready();
  const bad = {
    variant: "chess",
    "match-to": "100",
    seed: "",
    dice: "loaded",
    first: "red",
    position: "6x16 | 6",
    roll: "6-5",
    opponent: "7",
    side: "<b>",
    lang: "fr",
    theme: "pink",
  };
  for (const [name, value] of Object.entries(bad)) {
    await player.element.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
    await player.find("[role=alert]").getByText(`“${name}”`).waitFor();
    await player.element.evaluate((element, name) => element.removeAttribute(name), name);
    await player.ready();
  }
});

test("attributes are read as people type them, and changing one changes the match", async () => {
  const player = await (
    await site.embed(
      `<meta charset="utf-8"><shesh-besh variant=" Mahbousa" match-to="٥" opponent="Human" triple="FALSE"></shesh-besh>`,
    )
  ).ready();
  const before = await player.play({ sides: ["white", "black"], turns: 1 });
  assert.deepEqual([before.variant, before.matchTo], ["mahbousa", 5]);
  await player.element.evaluate((element) => element.setAttribute("variant", "tawla-31"));
  await player.until((state) => state.variant === "tawla-31");
  await player.element.evaluate((element) =>
    Object.entries({ variant: "mahbousa", lang: "ar", theme: "light" }).forEach((pair) =>
      element.setAttribute(...pair),
    ),
  );
  assert.deepEqual(await player.until((state) => state.variant === "mahbousa"), before);
  await player.find('.root[dir="rtl"][data-theme="light"]').waitFor();
});

test("custom properties colour the board, also when they change", async () => {
  const player = await (await site.embed(`<shesh-besh ${PROBLEM}></shesh-besh>`)).ready();
  const isBlue = (canvas) => {
    const [red, , blue] = canvas.getContext("2d").getImageData(canvas.width * 0.1, canvas.height * 0.47, 1, 1).data;
    return blue > red;
  };
  assert.equal(await player.find("canvas").evaluate(isBlue), false);
  await player.element.evaluate((element) => element.style.setProperty("--shesh-besh-field", "navy"));
  await player.page.waitForFunction(
    `(${isBlue})(document.querySelector("shesh-besh").shadowRoot.querySelector("canvas"))`,
  );
});

test("the demo page sets a problem, and its snippets work when pasted", async () => {
  const demo = await openDemo(site);
  await demo.fill("[name=position]", SET_UP);
  await demo.fill("[name=roll]", "6-5");
  for (const way of ["module", "classic", "iframe"]) {
    const device = { viewport: { width: 900, height: 700 } };
    await assertPlays(await readerOf(site, await snippetOn(demo, way), { device }));
  }
});

test("the full page fills the window under the strictest policy, and takes a Position ID with a raw plus", async () => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src blob:";
  const body = await (await fetch(site.host.game)).text();
  site.host.pages["/game/index.html"] = { body, headers: { "content-security-policy": policy } };
  const player = await (await site.visit(`${site.host.game}?position=wXPDATDg6+BBQA`)).ready();
  assert.deepEqual(await player.element.boundingBox(), { x: 0, y: 0, ...player.page.viewportSize() });
  assert.match((await player.state()).position, /^bar /);
});
