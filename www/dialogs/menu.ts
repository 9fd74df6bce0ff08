import { Play } from "../activities/play.js";
import { startReview } from "../activities/review.js";
import { h, icon } from "../element/dom.js";
import type { Dialog } from "./dialogs.js";
import { exchange, pageUrl } from "./exchange.js";
import { fairDice } from "./fair-dice.js";
import { learn, rules } from "./guide.js";
import { history } from "./history.js";
import { newMatch } from "./new-match.js";
import { settings } from "./settings.js";
import { sheet } from "./sheet.js";
import { ask, languageButton, row } from "./widgets.js";

export const menu: Dialog = (app) => {
  const { words, dialogs, table, activity } = app;
  const open = (dialog: Dialog) => (): void => dialogs.open(dialog);
  const isMatch = activity.mode === "review" || (activity instanceof Play && !activity.isPractice);
  const stake = activity.mode === "play" ? table.view().resignation : null;
  const resign = ask(
    (words) => [words.resign, words.resignAsk(stake ?? 0), words.resign],
    () => app.act(() => (table.resign(), dialogs.closeAll())),
  );
  const hasFinishedGame = isMatch && table.sheets().some(({ result, turns }) => result && turns.length);
  const page = pageUrl(app);
  const file = page?.protocol.startsWith("http") && new URL("shesh-besh.html", page).href;
  const rows = [
    row("new-match", "plus", words.newMatch, open(newMatch(false))),
    row("sheet", "list", words.sheet, isMatch && open(sheet)),
    row("review", "graph", words.review, hasFinishedGame && (() => startReview(app))),
    row("matches", "clock", words.matches, open(history())),
    row("learn", "cap", words.learn, open(learn)),
    row("rules", "book", words.rules, open(rules(table.state().variant))),
    row("fair-dice", "die", words.fairDice, isMatch && open(fairDice)),
    row("exchange", "share", words.exchange, open(exchange())),
    row("settings", "sliders", words.settings, open(settings)),
    row("resign", "flag", words.resign, stake !== null && open(resign)),
    file && h("a", { class: "row", href: file, download: "shesh-besh.html" }, icon("save"), words.download),
  ];
  return { kind: "menu", title: words.menu, corner: languageButton(app), body: [h("div", { class: "rows" }, ...rows)] };
};
