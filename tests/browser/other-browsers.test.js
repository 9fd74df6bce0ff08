// In each of the other two engines: one whole game against the computer, and scrolling past an embed.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram, firefoxPath as firefox } from "../../scripts/lib/programs.js";
import { launchFirefox } from "../support/firefox.js";
import { needing } from "../support/needing.js";
import { nextStep, partOf } from "../support/player.js";
import { serve } from "../support/server.js";

const webKit = findProgram("xvfb-run") && findProgram("WebKitWebDriver");
const ELEMENT = 'document.querySelector("shesh-besh")';
let host;
before(async () => (host = await serve()));
after(() => host.close());

/** `run` evaluates an expression in the page, and `click` clicks at a place in it. */
async function playWholeGame({ visit, run, click }) {
  await visit(`${host.game}icon.svg`);
  await run(
    `localStorage.setItem("shesh-besh:settings", '{"version":1,"speed":"instant","autoRoll":true,"autoConfirm":true,"sound":false}')`,
  );
  await visit(`${host.game}?seed=elsewhere&opponent=6&lang=ar`);
  const tap = async (point) => {
    const { x, y, width, height } = await run(
      `${ELEMENT}.shadowRoot.querySelector("[part=${partOf(point)}]").getBoundingClientRect().toJSON()`,
    );
    await click(Math.round(x + width / 2), Math.round(y + height / 2));
    return run(`${ELEMENT}.state`);
  };
  for (;;) {
    const state = await run(`${ELEMENT}?.state ?? null`);
    if (state?.result) break;
    const step = state?.phase === "move" && state.turn === "white" && nextStep(state);
    if (!step) await sleep(60);
    else if (JSON.stringify(await tap(step.from)) === JSON.stringify(state)) await tap(step.to);
  }
  assert.equal(await run(`${ELEMENT}.state.phase`), "match-over");
}

/** The script's request for the wasm must be answered by the page's preload. A page in a frame has no service worker to ask too. */
async function downloadWasmOnce({ visit, run }) {
  host.pages["/preload.html"] = '<!doctype html><iframe src="/game/" width="800" height="600"></iframe>';
  host.requests = [];
  await visit(`${host.origin}/preload.html`);
  while (!(await run(`Boolean(frames[0].${ELEMENT}?.state)`))) await sleep(100);
  assert.equal(host.requests.filter((path) => path.endsWith(".wasm")).length, 1);
}

/** `wheel` turns the wheel down at a place in the page. */
async function scrollPastEmbeds({ visit, run, wheel }) {
  const script = '<script type="module" src="/game/shesh-besh.js"></script>';
  const embeds = {
    element: [`${script}<shesh-besh opponent="1"></shesh-besh>`, "document"],
    dialog: [`${script}<shesh-besh></shesh-besh>`, "document"],
    frame: ['<iframe src="/game/?opponent=1" width="100%" height="640"></iframe>', "frames[0].document"],
  };
  for (const [name, [embed, owner]] of Object.entries(embeds)) {
    host.pages[`/${name}.html`] = `<!doctype html>${embed}<p style="height:3000px">`;
    await visit(`${host.origin}/${name}.html`);
    while (!(await run(`Boolean(${owner}.querySelector("shesh-besh")?.state)`))) await sleep(100);
    // A dialog first shows the rest of itself.
    for (let turns = 0; (await run("scrollY")) === 0; turns++) {
      assert.ok(turns < 8, `the page does not scroll under the ${name}`);
      await wheel(400 + turns * 10, 250);
      await sleep(700);
    }
  }
}

test("a whole game and a scroll in Firefox", { ...needing(firefox, "Firefox"), timeout: 400_000 }, async (context) => {
  const browser = await launchFirefox();
  context.after(() => browser.close());
  const page = await browser.newPage();
  const driven = {
    visit: (url) => page.goto(url),
    run: (code) => page.evaluate(code),
    click: (x, y) => page.mouse.click(x, y),
    wheel: (x, y) => page.mouse.move(x, y).then(() => page.mouse.wheel({ deltaY: 300 })),
  };
  await downloadWasmOnce(driven);
  await scrollPastEmbeds(driven);
  await playWholeGame(driven);
  if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/firefox.png` });
});

test(
  "in Firefox, which remembers a failed import, a part loads at the next try",
  { ...needing(firefox, "Firefox"), timeout: 120_000 },
  async (context) => {
    const browser = await launchFirefox();
    context.after(() => browser.close());
    const page = await browser.newPage();
    for (const part of ["en", "bot"]) host.pages[`/game/shesh-besh-${part}.js`] = { status: 503 };
    await page.goto(`${host.game}?first=black&lang=en&seed=retry`);
    for (const part of ["en", "bot"]) {
      const retry = `${ELEMENT}?.shadowRoot.querySelector("[part=retry]:not([hidden])")`;
      await page.waitForFunction(retry);
      delete host.pages[`/game/shesh-besh-${part}.js`];
      await page.evaluate(`${retry}.click()`);
    }
    await page.waitForFunction(`${ELEMENT}.state?.lastMove`);
    assert.equal(await page.evaluate(`${ELEMENT}.state.lastMove.side`), "black");
  },
);

test(
  "a whole game and a scroll in WebKit",
  { ...needing(webKit, "WebKitWebDriver with xvfb-run"), timeout: 400_000 },
  async (context) => {
    const probe = createServer();
    await new Promise((done) => probe.listen(0, "127.0.0.1", done));
    const { port } = probe.address();
    await new Promise((done) => probe.close(done));
    const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x900x24", webKit, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    context.after(() => process.kill(-driver.pid));
    const call = async (path, body) => {
      const response = await fetch(
        `http://127.0.0.1:${port}${path}`,
        body && { method: "POST", body: JSON.stringify(body) },
      );
      const { value } = await response.json();
      assert.ok(response.ok, value?.message);
      return value;
    };
    while (!(await call("/status").catch(() => false))) await sleep(200, undefined, { signal: context.signal });
    const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    const press = [
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    // This driver scrolls by what a turn of the wheel adds to the last.
    let wheeled = 0;
    const driven = {
      visit: (url) => call(`${session}/url`, { url }),
      run: (code) => call(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
      click: (x, y) =>
        call(`${session}/actions`, {
          actions: [{ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }, ...press] }],
        }),
      wheel(x, y) {
        const turn = { type: "scroll", x, y, deltaX: 0, deltaY: (wheeled += 300) };
        return call(`${session}/actions`, { actions: [{ type: "wheel", id: "wheel", actions: [turn] }] });
      },
    };
    await downloadWasmOnce(driven);
    await scrollPastEmbeds(driven);
    await playWholeGame(driven);
    if (process.env.PICTURES)
      writeFileSync(`${process.env.PICTURES}/webkit.png`, await call(`${session}/screenshot`), "base64");
  },
);
