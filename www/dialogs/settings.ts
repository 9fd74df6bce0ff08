import { h } from "../element/dom.js";
import type { Switch } from "../storage/settings.js";
import type { Dialog } from "./dialogs.js";
import { choices, languageButton, toggle } from "./widgets.js";

function labelled<Value extends string>(labels: Record<Value, string>): [Value, string][] {
  return Object.entries(labels) as [Value, string][];
}

export const settings: Dialog = (app) => {
  const { words, settings: values } = app;
  return {
    kind: "settings",
    title: words.settings,
    corner: languageButton(app),
    body: [
      h(
        "div",
        {},
        ...labelled<Switch>(words.switches).map(([name, label]) =>
          toggle(name, label, values[name], (isOn) => app.change({ [name]: isOn })),
        ),
      ),
      choices("speed", words.speed, labelled(words.speeds), values.speed, (speed) => app.change({ speed })),
      choices("home", words.home, labelled(words.corners), values.home, (home) => app.change({ home })),
      choices("theme", words.theme, labelled(words.themes), app.theme, (theme) => app.change({ theme })),
      h("h3", {}, words.keyboard),
      h("p", {}, words.keys),
    ],
  };
};
