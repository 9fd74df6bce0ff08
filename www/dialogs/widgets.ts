// The controls that dialogs are made of.

import type { App } from "../element/app.js";
import { button, type Child, h, type Icon, icon } from "../element/dom.js";
import { causeOf } from "../engine/errors.js";
import type { Side } from "../engine/types.js";
import { WORDS, type Words } from "../strings/index.js";
import type { Dialog } from "./dialogs.js";

/** A row of choices, of which one is on. */
export function choices<T>(
  name: string,
  legend: string,
  options: [value: T, ...label: Child[]][],
  chosen: T,
  choose: (value: T) => void,
): HTMLElement {
  const option = ([value, ...label]: [T, ...Child[]]): HTMLElement =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name,
        value: String(value),
        checked: value === chosen,
        onchange: () => choose(value),
      }),
      ...label,
    );
  return h(
    "fieldset",
    { class: name },
    h("legend", {}, legend),
    h("div", { class: "choices" }, ...options.map(option)),
  );
}

export function toggle(name: string, label: string, isOn: boolean, set: (isOn: boolean) => void): HTMLElement {
  const input: HTMLInputElement = h("input", {
    type: "checkbox",
    role: "switch",
    name,
    checked: isOn,
    onchange: () => set(input.checked),
  });
  return h("label", { class: "toggle" }, h("span", {}, label), input, h("i"));
}

export function textField(
  name: string,
  label: string,
  value: string,
  set: (text: string) => void,
  maxlength?: number,
): HTMLElement {
  const attributes = {
    name,
    value,
    maxlength,
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  };
  const input: HTMLInputElement = h("input", { ...attributes, oninput: () => set(input.value) });
  return h("label", { class: "field" }, label, input);
}

/** Technical text, with a button that copies it. */
export function copyable({ words }: App, name: string, label: string, text: string): HTMLElement {
  const code = h("code", { dir: "ltr", "data-name": name }, text);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      action.textContent = words.copied;
    } catch {
      // Where the clipboard is forbidden, the text is left selected for the player to copy.
      getSelection()?.selectAllChildren(code);
    }
  };
  const action = button(words.copy, () => void copy(), { "aria-label": `${words.copy}: ${label}` });
  return h("div", { class: "copyable" }, h("h3", {}, label), code, action);
}

/** A place for an error, and a way to run something that may put one there. */
export function errorLine(): [element: HTMLElement, attempt: (message: string, action: () => void) => void] {
  const element = h("p", { class: "error", role: "alert" });
  const attempt = (message: string, action: () => void): void => {
    try {
      action();
    } catch (error) {
      element.replaceChildren(message, h("small", { lang: "en", dir: "ltr" }, causeOf(error)));
      element.scrollIntoView({ block: "nearest" });
    }
  };
  return [element, attempt];
}

export function row(name: string, picture: Icon, label: string, onclick: (() => void) | false): HTMLElement {
  return h("button", { type: "button", class: "row", name, disabled: !onclick, onclick }, icon(picture), label);
}

export function checker(side: Side): HTMLElement {
  return h("i", { class: `checker ${side}` });
}

/** The first row and the first cell of each row are headings. */
export function grid(head: Child[], rows: Child[][]): HTMLElement {
  const heading = (cell: Child): HTMLElement => (cell ? h("th", { scope: "col" }, cell) : h("td"));
  const line = ([first, ...rest]: Child[]): HTMLElement =>
    h("tr", {}, h("th", { scope: "row" }, first), ...rest.map((cell) => h("td", {}, cell)));
  return h("table", {}, h("thead", {}, h("tr", {}, ...head.map(heading))), h("tbody", {}, ...rows.map(line)));
}

export function languageButton(app: App): HTMLElement {
  const language = app.language === "ar" ? "en" : "ar";
  return button(WORDS[language].languageName, () => app.change({ language }), { lang: language, name: "language" });
}

/** A question that is answered by going ahead or going back. */
export function ask(text: (words: Words) => [title: string, question: string, yes: string], onYes: () => void): Dialog {
  return ({ words, dialogs }) => {
    const [title, question, yes] = text(words);
    const footer = [
      button(words.cancel, () => dialogs.back(), { name: "no", "data-first": true }),
      button(yes, onYes, { class: "primary", name: "yes" }),
    ];
    return { kind: "ask", title, body: [h("p", {}, question)], footer };
  };
}
