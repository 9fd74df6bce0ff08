// Dialogs, one above another. They cover only the element, so the page around it stays usable.

import type { App } from "../element/app.js";
import { type Child, h, iconButton } from "../element/dom.js";

export interface Content {
  title: string;
  body: Child[];
  /** Stays in view while the body scrolls. */
  footer?: Child[];
  /** Stands beside the title. */
  corner?: Child;
  /** Names the dialog for styles and tests. */
  kind: string;
}

/** It is called again whenever the dialog is redrawn. `closed` is aborted when the dialog goes. */
export type Dialog = (app: App, closed: AbortSignal) => Content;

export class Dialogs {
  readonly element: HTMLElement;
  readonly #app: App;
  #stack: { dialog: Dialog; life: AbortController }[] = [];
  /** What had the focus before the first dialog. */
  #opener: HTMLElement | null = null;

  constructor(app: App) {
    this.#app = app;
    this.element = h("div", { class: "veil", hidden: true });
    // Only a press that both starts and ends on the veil, and so not the tail of the tap that opened it.
    let isPressed = false;
    this.element.addEventListener("pointerdown", (event) => (isPressed = event.target === this.element));
    this.element.addEventListener("click", (event) => isPressed && event.target === this.element && this.closeAll());
    app.lifetime.signal.addEventListener("abort", () => this.#stack.forEach(({ life }) => life.abort()));
  }

  get isOpen(): boolean {
    return this.#stack.length > 0;
  }

  open(dialog: Dialog): void {
    if (!this.isOpen) this.#opener = this.#focused;
    this.#change([...this.#stack, { dialog, life: new AbortController() }]);
  }

  replace(dialog: Dialog): void {
    this.#change([...this.#stack.slice(0, -1), { dialog, life: new AbortController() }]);
  }

  back(): void {
    this.#change(this.#stack.slice(0, -1));
  }

  closeAll(): void {
    if (this.isOpen) this.#change([]);
  }

  /** Draws the top dialog again, with its scroll and its focus where they were. */
  redraw(): void {
    if (!this.isOpen) return;
    const controls = (): HTMLElement[] => [
      ...this.element.querySelectorAll<HTMLElement>("button, input, a, summary, textarea"),
    ];
    const body = (): Element | null => this.element.querySelector(".body");
    const [focused, top] = [controls().findIndex((control) => control === this.#focused), body()?.scrollTop ?? 0];
    const hadFocus = this.#focused;
    const dialog = this.#draw();
    body()?.scrollTo({ top });
    if (hadFocus) (controls()[focused] ?? dialog)?.focus({ preventScroll: true });
  }

  get #focused(): HTMLElement | null {
    return (this.#app.host.shadowRoot?.activeElement ?? null) as HTMLElement | null;
  }

  #change(stack: { dialog: Dialog; life: AbortController }[]): void {
    const { panel } = this.#app;
    // The focus is never taken from the page around.
    const hadFocus = this.#focused;
    this.#stack.filter((entry) => !stack.includes(entry)).forEach(({ life }) => life.abort());
    this.#stack = stack;
    panel.element.inert = this.isOpen;
    this.element.hidden = !this.isOpen;
    const dialog = this.#draw();
    this.#app.refresh();
    const opener =
      this.#opener?.isConnected && !this.#opener.matches(":disabled, [hidden]") ? this.#opener : panel.element;
    if (hadFocus)
      (dialog?.querySelector<HTMLElement>("[data-first]") ?? dialog ?? opener).focus({ preventScroll: true });
  }

  #draw(): HTMLElement | undefined {
    const top = this.#stack.at(-1);
    if (!top) return void this.element.replaceChildren();
    const { words } = this.#app;
    const { title, body, footer, corner, kind } = top.dialog(this.#app, top.life.signal);
    const leave = iconButton(
      this.#stack.length > 1 ? "back" : "close",
      this.#stack.length > 1 ? words.goBack : words.close,
      () => this.back(),
    );
    const dialog = h(
      "div",
      { class: `dialog ${kind}`, role: "dialog", "aria-label": title, tabindex: -1 },
      h("div", { class: "head" }, h("h2", {}, title), corner, leave),
      h("div", { class: "body", tabindex: 0, role: "group", "aria-label": title }, ...body),
      footer && h("div", { class: "foot" }, ...footer),
    );
    this.element.replaceChildren(dialog);
    return dialog;
  }
}
