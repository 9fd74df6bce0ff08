// The rules, and the list of lessons.

import { courseOf, startLesson } from "../activities/lesson.js";
import { button, h } from "../element/dom.js";
import { VARIANTS } from "../engine/runtime.js";
import type { Variant } from "../engine/types.js";
import type { Dialog } from "./dialogs.js";
import { choices } from "./widgets.js";

export function rules(shown: Variant): Dialog {
  return ({ words, dialogs }) => {
    const paragraph = ([heading, text]: [string, string]): HTMLElement => h("p", {}, h("b", {}, `${heading}. `), text);
    const show = (variant: Variant): void => {
      shown = variant;
      dialogs.redraw();
    };
    return {
      kind: "rules",
      title: words.rules,
      body: [
        choices(
          "game",
          words.game,
          VARIANTS.map((variant) => [variant, words.variants[variant]]),
          shown,
          show,
        ),
        ...words.ruleBook[shown].map(paragraph),
        h("h3", {}, words.inAllGames),
        ...words.ruleBook.common.map(paragraph),
      ],
    };
  };
}

export const learn: Dialog = (app) => {
  const { words } = app;
  const course = (variant: Variant): HTMLElement[] => {
    const buttons = courseOf(variant).map((name, index) =>
      button(`${index + 1}. ${words.lessons[name][0]}`, () => startLesson(app, name), { name, class: "row" }),
    );
    return [h("h3", {}, words.variants[variant]), h("div", { class: "rows" }, ...buttons)];
  };
  return { kind: "learn", title: words.learn, body: VARIANTS.flatMap(course) };
};
