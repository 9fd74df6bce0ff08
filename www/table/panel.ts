// All that stands around the board: the players, what is happening, and the few buttons.

import type { View } from "#wasm";
import type { App } from "../element/app.js";
import { h, type Icon, icon, iconButton, present, setAttribute, setText } from "../element/dom.js";
import { opposite } from "../engine/sides.js";
import type { Side } from "../engine/types.js";
import type { Words } from "../strings/index.js";

/** In the order in which they stand. */
const BUTTONS = ["previous", "forward", "error", "undo", "hint", "back", "roll", "confirm", "next", "retry"] as const;
const PRIMARY = ["roll", "confirm", "next", "retry"];
/** Screen readers keep the last few announcements within reach. */
const LOG_LENGTH = 6;

export type Part = (typeof BUTTONS)[number];

export interface Controls {
  headline: string;
  /** The roll in digits, beside its name. */
  aside?: string;
  detail: string;
  isWarning?: boolean;
  /** A button that is left out is hidden, and one with no action is disabled. */
  buttons: Partial<Record<Part, [label: string, action: (() => void) | false, icon?: Icon]>>;
  /** Takes the place of the players where room is short. */
  extra?: Element | undefined;
}

export class Panel {
  readonly element: HTMLElement;
  readonly #title = h("strong");
  readonly #subtitle = h("span");
  readonly #menu: HTMLButtonElement;
  readonly #near = new Card("near");
  readonly #far = new Card("far");
  readonly #headline = h("span");
  readonly #aside = h("small");
  readonly #detail = h("p", { class: "detail" });
  readonly #extra = h("div", { class: "extra" });
  readonly #notice = h("div", { class: "notice", role: "alert" });
  readonly #log = h("div", { class: "unseen", role: "log", "aria-live": "polite" });
  readonly #buttons = new Map(BUTTONS.map((part) => [part, this.#button(part)]));
  #actions: Controls["buttons"] = {};
  #message: { text: (words: Words) => string; cause: string | undefined; shownIn?: Words } | undefined;

  constructor(board: HTMLElement, openMenu: () => void) {
    this.#menu = h(
      "button",
      { type: "button", class: "square", part: "menu", "aria-haspopup": "dialog", onclick: openMenu },
      icon("menu"),
    );
    this.element = h(
      "div",
      { class: "layout", tabindex: -1 },
      h("div", { class: "title" }, this.#title, this.#subtitle),
      this.#menu,
      this.#far.element,
      this.#near.element,
      this.#notice,
      board,
      h(
        "div",
        { class: "status", part: "status" },
        h("p", { class: "headline" }, this.#headline, this.#aside),
        this.#detail,
      ),
      this.#extra,
      h("div", { class: "actions" }, ...this.#buttons.values()),
      this.#log,
    );
  }

  show(app: App, view: View, { headline, aside, detail, isWarning, buttons, extra }: Controls): void {
    const { words, activity } = app;
    const { variant, matchTo } = app.table.options();
    this.element.dataset.mode = activity.mode;
    this.element.classList.toggle("has-extra", Boolean(extra));
    setText(this.#title, words.variants[variant ?? "shesh-besh"]);
    setText(
      this.#subtitle,
      activity.mode === "lesson" ? words.learn : activity.mode === "review" ? words.review : words.length(matchTo ?? 1),
    );
    setAttribute(this.#menu, "aria-label", words.menu);
    this.#near.show(app, view, activity.viewer, matchTo);
    this.#far.show(app, view, opposite(activity.viewer), matchTo);
    setText(this.#headline, headline);
    setText(this.#aside, aside ?? "");
    setText(this.#detail, detail);
    this.#detail.classList.toggle("warning", Boolean(isWarning));
    if (this.#extra.firstChild !== (extra ?? null)) this.#extra.replaceChildren(...present([extra]));
    this.#actions = buttons;
    for (const [part, button] of this.#buttons) {
      const [label = "", action, picture] = buttons[part] ?? [];
      Object.assign(button, { hidden: !label, disabled: !action });
      if (picture) setAttribute(button, "aria-label", label);
      if (!picture) setText(button, label);
      else if (!button.firstChild) button.append(icon(picture));
    }
    this.#showNotice(words);
  }

  /** Presses a button, if it can be pressed. */
  press(part: Part): boolean {
    const action = this.#actions[part]?.[1];
    if (action) action();
    return Boolean(action);
  }

  /** Puts up a message that stays until it is dismissed. `cause` is the engine's own wording. */
  notify(text: (words: Words) => string, cause?: string): void {
    this.#message = { text, cause };
  }

  dismissNotice(): void {
    this.#message = undefined;
    this.#notice.replaceChildren();
  }

  /** Has screen readers say something. */
  announce(text: string | undefined): void {
    if (text) this.#log.append(h("p", {}, text));
    if (this.#log.childElementCount > LOG_LENGTH) this.#log.firstChild?.remove();
  }

  #showNotice(words: Words): void {
    const message = this.#message;
    if (!message || message.shownIn === words) return;
    message.shownIn = words;
    const text = h(
      "p",
      {},
      message.text(words),
      message.cause && h("small", { lang: "en", dir: "ltr" }, message.cause),
    );
    this.#notice.replaceChildren(
      text,
      iconButton("close", words.close, () => this.dismissNotice()),
    );
  }

  #button(part: Part): HTMLButtonElement {
    return h("button", {
      type: "button",
      part,
      class: PRIMARY.includes(part) && "primary",
      onclick: () => this.press(part),
    });
  }
}

/** One player's colour, name, pips and score. */
class Card {
  readonly element: HTMLElement;
  readonly #checker = h("i", { role: "img" });
  readonly #name = h("strong");
  readonly #pips = h("span");
  readonly #label = h("span", { class: "unseen" });
  readonly #score = h("span");
  readonly #goal = h("small");

  constructor(seat: string) {
    const score = h("b", {}, this.#label, h("bdi", { dir: "ltr" }, this.#score, this.#goal));
    this.element = h("div", { class: `card ${seat}` }, this.#checker, h("p", {}, this.#name, this.#pips), score);
  }

  show({ words, activity, settings }: App, view: View, side: Side, matchTo = 1): void {
    this.#checker.className = `checker ${side}`;
    setAttribute(this.#checker, "aria-label", words.sides[side]);
    setAttribute(
      this.element,
      "aria-current",
      String(view.side === side && !["opening", "tie", "over"].includes(view.prompt)),
    );
    setText(this.#name, activity.nameOf(side) ?? words.you);
    setText(this.#pips, settings.pips ? words.pips(view.pips[side]) : "");
    setText(this.#label, `${words.score} `);
    setText(this.#score, String(view.score[side]));
    setText(this.#goal, matchTo > 1 ? `/${matchTo}` : "");
  }
}
