import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import init, { Game } from "../../dist/engine.js";
import { storedEntries } from "./storage.js";

await init();

const UNDER_MORE = "start-again review sheet rules fair-dice share-and-open invite install".split(" ");

/** The part for a point in a side's own numbering. */
export function partOf(point, side = "white") {
  return point === 25 ? "bar" : point === 0 ? "off" : `point-${side === "white" ? point : 25 - point}`;
}

/** The next step of a plain racing player, or nothing once the move is whole. */
export function nextStep({ variant, position, dice, steps }) {
  const game = new Game({ variant, position, roll: dice });
  game.roll();
  for (const step of steps) game.step(step);
  const legal = game.legalSteps();
  game.free();
  return legal.find((step) => step.to === 0) ?? legal.sort((a, b) => b.from - a.from)[0];
}

function centreOf({ x, y, width, height }) {
  return [x + width / 2, y + height / 2];
}

/** A player at one <shesh-besh>, who uses real pointer and key events. */
export class Player {
  constructor(page, selector = "shesh-besh", frame = page) {
    this.page = page;
    this.element = frame.locator(selector);
  }

  async ready() {
    await this.part("point-1").waitFor({ state: "attached" });
    this.hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    return this;
  }

  state() {
    return this.element.evaluate((element) => element.state);
  }

  /** What has the focus inside the element: its last part, name or class, and whether it has a ring. */
  focus() {
    return this.element.evaluate(({ shadowRoot: { activeElement: focused } }) => [
      [...(focused?.part ?? [])].at(-1) || focused?.getAttribute("name") || focused?.className,
      Boolean(focused) && getComputedStyle(focused).outlineStyle !== "none",
    ]);
  }

  /** The stored entries whose names start so, such as `match:` or `journal`. */
  async stored(start = "") {
    return (await this.element.evaluate(storedEntries)).filter(([name]) => name.startsWith(start));
  }

  /** Waits until a stored match has its PR. */
  async untilRated() {
    while (!(await this.stored("match:")).some(([, record]) => record.includes('"pr":{'))) await delay(20);
  }

  async openFile(text) {
    await this.find("input[type=file]").setInputFiles({
      name: "match.json",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  }

  /** Drops files and folders of this machine on the board, as a desktop does. */
  async drop(...files) {
    const [[x, y], session] = [await this.centre("board"), await this.page.context().newCDPSession(this.page)];
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x, y, data: { items: [], files, dragOperationsMask: 1 } });
    }
  }

  /** The name and the text of the file that these controls of the dialogs give. */
  async download(...names) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(...names)]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
  }

  /** What the open dialog's Share button leaves on the clipboard. */
  async shared() {
    await this.choose("share");
    await this.find(".sharing p:not(:empty)").waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** From "Share and open", goes to the share sheet's link. */
  async sharedLink() {
    await this.choose("share", "tab=link");
    return (await this.shared()).split("\n").at(-1);
  }

  async steps() {
    return (await this.state()).steps.map(({ from, to, die }) => `${from}/${to}:${die}`).join(" ");
  }

  /** Waits until the state passes a test, which is run in the page. */
  async until(test, argument) {
    const source = `(element, argument) => new Promise((done, fail) => {
      setTimeout(() => fail(new Error("still waiting at " + JSON.stringify(element.state))), 60_000);
      const look = () => (element.state && (${test})(element.state, argument) ? done(element.state) : setTimeout(look, 15));
      look();
    })`;
    return this.element.evaluate((0, eval)(source), argument);
  }

  find(selector) {
    return this.element.locator(selector);
  }

  part(name) {
    return this.find(`[part="${name}"]`);
  }

  says(text, part = "status") {
    return this.part(part).getByText(text).waitFor();
  }

  press(part) {
    return this.hasTouch ? this.part(part).tap() : this.part(part).click();
  }

  /** Clicks controls of the dialogs in turn, each by its name or by `name=value`. */
  async choose(...names) {
    for (const [name, value] of names.map((each) => each.split("="))) {
      const control = this.find(`.dialog [name="${name}"]${value ? `[value="${value}"]` : ""}`);
      await control.waitFor({ state: "attached" });
      await this.#unfoldAround(control);
      await control.click();
    }
  }

  /** Types into a field of the open dialog. */
  async fill(name, text) {
    const field = this.find(`.dialog .field [name="${name}"]`);
    await field.waitFor({ state: "attached" });
    await this.#unfoldAround(field);
    await field.fill(text);
  }

  /** Opens the folded sections in which a control lies. */
  async #unfoldAround(control) {
    const folds = control.locator("xpath=ancestor::details[not(@open)]/summary");
    while (await folds.count()) await folds.first().click();
  }

  /** Opens the menu, and its second level if the first name is there. */
  async menu(...names) {
    await this.press("menu");
    if (UNDER_MORE.includes(names[0])) await this.choose("more");
    await this.choose(...names);
  }

  /** Turns settings on or off, or chooses them, and goes back to the board. */
  async set(...names) {
    await this.menu("settings", ...names);
    await this.leaveDialogs();
  }

  async leaveDialogs() {
    while (await this.find(".dialog").count()) await this.find(".dialog .head > :last-child").click();
  }

  async centre(part) {
    return centreOf(await this.part(part).boundingBox());
  }

  /** Waits until the dice have settled, and this part no longer rests after a change. */
  settled(part) {
    return this.find(`[data-rolling], [part="${part}"][aria-disabled]`).first().waitFor({ state: "detached" });
  }

  /** Taps places of the board, each a part or one of White's points. */
  async tap(...places) {
    for (const place of places) {
      await this.settled(place);
      const at = await this.centre(typeof place === "number" ? partOf(place) : place);
      await (this.hasTouch ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at));
    }
  }

  /** The middle of the player's stack on a place, or of the place if it has none. */
  async checkersOn(point) {
    const grip = this.part(partOf(point)).locator(".grip");
    return (await grip.count()) ? centreOf(await grip.boundingBox()) : this.centre(partOf(point));
  }

  async drag(from, to) {
    await this.settled(partOf(from));
    const [start, end] = [await this.checkersOn(from), await this.centre(partOf(to))];
    if (this.hasTouch) return this.swipe(start, end);
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 2 });
    await this.page.mouse.up();
  }

  async swipe([x, y], [toX, toY]) {
    this.touch ??= await this.page.context().newCDPSession(this.page);
    const send = (type, ...touchPoints) => this.touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", { x, y });
    for (const share of [0.25, 0.5, 0.75, 1])
      await send("touchMove", { x: x + share * (toX - x), y: y + share * (toY - y) });
    await send("touchEnd");
  }

  /** Makes the rest of a move by taps. */
  async finishMove() {
    for (let state = await this.state(), step; state.phase === "move" && (step = nextStep(state));) {
      await this.tap(partOf(step.from, state.turn));
      const made = state.steps.length;
      state = await this.state();
      if (state.phase !== "move" || state.steps.length > made) continue;
      await this.tap(partOf(step.to, state.turn));
      state = await this.state();
    }
  }

  async endTurn() {
    await this.finishMove();
    const { phase, steps } = await this.state();
    if (phase === "move" && steps.length) await this.tap("confirm");
  }

  /** Plays the given sides' turns to the end of the game, or for so many turns. */
  async play({ sides = ["white"], turns = Infinity } = {}) {
    for (let turn = 0; turn < turns; turn++) {
      const { result } = await this.until(
        (state, sides) => state.result || (state.phase === "roll" && sides.includes(state.turn)),
        sides,
      );
      if (result) break;
      await this.tap("roll");
      await this.endTurn();
    }
    return this.state();
  }
}
