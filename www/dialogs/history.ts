// The matches kept on this device, and what they add up to.

import { Match, nameOf } from "../activities/match.js";
import type { App } from "../element/app.js";
import { button, type Child, h, iconButton } from "../element/dom.js";
import { opposite } from "../engine/sides.js";
import type { Slot } from "../storage/matches.js";
import { glanceAt, LEVELS, type Notes, type Summary } from "../storage/record.js";
import { lineGraph } from "../table/graph.js";
import type { Dialog } from "./dialogs.js";
import { saveFile } from "./exchange.js";
import { ask, errorLine, grid } from "./widgets.js";

const PAGE = 30;

type Glance = Notes & Summary;

export function history(): Dialog {
  let shown = PAGE;
  return (app) => {
    const { words, dialogs } = app;
    const all = app.matches.all().map((slot) => ({ slot, glance: glanceAt(slot.text ?? "") }));
    // Unreadable ones first, where they are seen.
    all.sort((a, b) => (b.glance?.started ?? Number.MAX_VALUE) - (a.glance?.started ?? Number.MAX_VALUE));
    const finished = all.flatMap(({ glance }) =>
      glance?.phase === "match-over" && glance.players.opponent !== "human" ? [glance] : [],
    );
    const [error, attempt] = errorLine();
    const showMore = (): void => {
      shown += PAGE;
      dialogs.redraw();
    };
    return {
      kind: "history",
      title: words.matches,
      body: [
        ...results(app, finished),
        error,
        h(
          "ul",
          { class: "matches" },
          ...all.slice(0, shown).map(({ slot, glance }) => entry(app, slot, glance, attempt)),
        ),
        all.length > shown && button(words.older, showMore),
        h("p", { class: "quiet" }, words.noMatches),
      ],
    };
  };
}

function ownScoreFirst({ players: { side }, score }: Glance): [number, number] {
  return [score[side], score[opposite(side)]];
}

function results({ words }: App, finished: Glance[]): Child[] {
  const rows = LEVELS.flatMap((level) => {
    const scores = finished.filter(({ players }) => players.opponent === level).map(ownScoreFirst);
    const won = scores.filter(([own, other]) => own > other).length;
    return scores.length ? [[words.levels[level - 1], String(won), String(scores.length - won)]] : [];
  });
  const ratings = finished.flatMap(({ pr, players }) => pr?.[players.side] ?? []).reverse();
  const ceiling = Math.max(1, ...ratings);
  const label = `${words.prOverTime}: ${ratings
    .slice(-PAGE)
    .map((pr) => pr.toFixed(1))
    .join(words.comma)}`;
  return [
    ...(rows.length ? [h("h3", {}, words.byLevel), grid([words.level, words.won, words.lost], rows)] : []),
    ...(ratings.length > 1
      ? [
          h("h3", {}, words.prOverTime),
          lineGraph(
            ratings.map((pr) => pr / ceiling),
            () => true,
            label,
          ),
        ]
      : []),
  ];
}

function entry(
  app: App,
  slot: Slot,
  glance: Glance | undefined,
  attempt: (message: string, action: () => void) => void,
): HTMLElement {
  const { words, dialogs, matches } = app;
  const isCurrent = slot.id === app.match.slot.id;
  const open = (): void =>
    attempt(words.unreadable, () =>
      isCurrent ? app.returnToMatch() : app.replaceMatch(Match.open(app, slot.text ?? "", slot)),
    );
  const remove = ask(
    (words) => [words.delete, words.deleteAsk, words.delete],
    () => (matches.remove(slot), dialogs.back()),
  );
  return h(
    "li",
    {},
    h(
      "button",
      { type: "button", class: "row", name: "open", onclick: open },
      h("span", {}, ...(glance ? describe(app, glance) : [words.unreadable])),
    ),
    iconButton("save", words.export, () => saveFile(slot.text ?? "", glance?.started ?? Date.now())),
    iconButton("bin", words.delete, () => dialogs.open(remove)),
  );
}

function describe({ words }: App, glance: Glance): Child[] {
  const { players, variant, started, phase, pr } = glance;
  const [own, other] = ownScoreFirst(glance);
  const names = [players.side, opposite(players.side)].map((side) => nameOf(words, players, side) ?? words.you);
  const date = new Date(started).toLocaleDateString(`${words.code}-u-nu-latn`, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
  const rating = pr?.[players.side];
  const facts = [
    words.variants[variant],
    date,
    phase !== "match-over" && words.unfinished,
    typeof rating === "number" && `PR ${rating.toFixed(1)}`,
  ];
  return [`${names[0]} ${own} · ${names[1]} ${other}`, h("small", {}, facts.filter(Boolean).join(" · "))];
}
