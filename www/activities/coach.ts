// Hints, and the tutor's second look. Both belong to one moment of a turn, and go when the table changes.

import type { Hint, Verdict } from "#wasm";
import type { App } from "../element/app.js";
import { h } from "../element/dom.js";
import { ltr, percent } from "../strings/format.js";
import type { Words } from "../strings/index.js";
import type { Controls } from "../table/panel.js";

type Advice =
  | { kind: "waiting"; search: AbortController; isTutor: boolean }
  | { kind: "hints"; hints: Hint[]; shown: number; list: HTMLElement }
  | { kind: "warning"; verdict: Verdict };

export class Coach {
  readonly #app: App;
  #advice: Advice | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  get isWarning(): boolean {
    return this.#advice?.kind === "warning";
  }

  /** Shows the best move, and at each further call the next best. */
  hint(): void {
    const { thinker, table } = this.#app;
    if (this.#advice?.kind === "hints") return this.#show((this.#advice.shown + 1) % this.#advice.hints.length);
    if (this.#advice?.kind === "waiting") return;
    const { signal } = this.#wait(false);
    thinker.ask({ kind: "hints", question: table.question() }, signal).then(
      (hints) => this.#answered(signal, () => this.#offer(hints)),
      () => this.#answered(signal, () => this.#app.refuse((words) => words.netFailed)),
    );
  }

  /** Ends the turn, unless the tutor finds the move bad and has not yet said so. A second press always ends it. */
  confirm(): void {
    const { thinker, table, settings, panel } = this.#app;
    const hasHadItsSay = this.isWarning || (this.#advice?.kind === "waiting" && this.#advice.isTutor);
    if (!settings.tutor || hasHadItsSay) return table.confirm();
    const { signal } = this.#wait(true);
    const judge = (verdict?: Verdict): void => {
      if (verdict?.mark !== "bad" && verdict?.mark !== "very-bad") return table.confirm();
      this.#advice = { kind: "warning", verdict };
      panel.announce(`${this.#app.words.secondLook} ${warning(this.#app.words, verdict)}`);
    };
    thinker.ask({ kind: "verdict", question: table.question(), played: table.moveSoFar() }, signal).then(
      (verdict) => this.#answered(signal, () => judge(verdict)),
      // Play goes on without the tutor.
      () => this.#answered(signal, () => (this.#app.refuse((words) => words.netFailed), judge())),
    );
  }

  dismiss(): void {
    if (this.#advice?.kind === "waiting") this.#advice.search.abort();
    this.#advice = undefined;
  }

  controls(): Partial<Controls> {
    const [{ words }, advice] = [this.#app, this.#advice];
    switch (advice?.kind) {
      case undefined:
        return {};
      case "waiting":
        return { detail: words.thinking };
      case "warning":
        return { headline: words.secondLook, aside: "", detail: warning(words, advice.verdict), isWarning: true };
      case "hints":
        return { detail: explanation(words, advice.hints[advice.shown]), extra: advice.list };
    }
  }

  #wait(isTutor: boolean): AbortController {
    this.dismiss();
    this.#advice = { kind: "waiting", search: new AbortController(), isTutor };
    return this.#advice.search;
  }

  #answered(signal: AbortSignal, then: () => void): void {
    if (signal.aborted) return;
    this.#advice = undefined;
    this.#app.act(then);
  }

  #offer(hints: Hint[]): void {
    const app = this.#app;
    app.takeBack();
    const choice = (hint: Hint, index: number): HTMLElement =>
      h(
        "button",
        { type: "button", onclick: () => app.act(() => this.#show(index)) },
        h("b", {}, ltr(hint.text)),
        h("span", {}, percent(hint.win)),
      );
    this.#advice = { kind: "hints", hints, shown: 0, list: h("div", { class: "hints" }, ...hints.map(choice)) };
    this.#show(0);
  }

  #show(index: number): void {
    const [{ table, panel, words }, advice] = [this.#app, this.#advice];
    const hint = advice?.kind === "hints" && advice.hints[index];
    if (!hint) return;
    advice.shown = index;
    [...advice.list.children].forEach((choice, place) => choice.setAttribute("aria-pressed", String(place === index)));
    table.show(undefined, undefined, [hint.text]);
    panel.announce(`${hint.text}${words.comma}${percent(hint.win)}. ${explanation(words, hint)}`);
  }
}

function explanation(words: Words, hint: Hint | undefined): string {
  return hint?.reason ? words.thisMove(words.reason(hint.reason)) : words.hintsShown;
}

function warning(words: Words, { best, win }: Verdict): string {
  return best.reason
    ? words.betterMove(words.reason(best.reason))
    : `${words.betterMove()} ${words.chances(percent(win), percent(best.win))}`;
}
