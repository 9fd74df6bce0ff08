// Sets up a match. It is also what a first visit opens on, where one tap on Play is enough.

import { startLesson } from "../activities/lesson.js";
import { button, type Child, h, svg } from "../element/dom.js";
import { VARIANTS } from "../engine/runtime.js";
import { SIDES } from "../engine/sides.js";
import type { GameOptions, Variant } from "../engine/types.js";
import { LEVELS, LONGEST_NAME, type Players } from "../storage/record.js";
import type { Dialog } from "./dialogs.js";
import { checker, choices, errorLine, languageButton, textField, toggle } from "./widgets.js";

const lengthsOf = (variant: Variant): [number, ...number[]] => (variant === "tawla-31" ? [31, 1] : [1, 3, 5, 7]);

/** For each of three points, its checkers from the edge: `w` white, `b` black, `p` black and pinned. */
const PICTURES: Record<Variant, string[]> = {
  "shesh-besh": ["ww", "b", "bb"],
  mahbousa: ["ww", "pww", "bb"],
  "tawla-31": ["w", "w", "w"],
};

interface Draft extends Players {
  variant: Variant;
  matchTo: number;
  triple: boolean;
  winnerStarts: boolean;
  realDice: boolean;
  seed: string;
  showsMore: boolean;
}

export function newMatch(isWelcome: boolean): Dialog {
  let kept: Draft | undefined;
  return (app) => {
    const { words, dialogs, table } = app;
    const { variant = "shesh-besh", matchTo = 1, triple = false, winnerStarts = false, dice } = table.options();
    const { players } = app.match.notes;
    const draft = (kept ??= {
      ...players,
      names: { ...players.names },
      variant,
      matchTo,
      triple,
      winnerStarts,
      realDice: Boolean(dice),
      seed: "",
      showsMore: false,
    });
    const lengths = lengthsOf(draft.variant);
    if (!lengths.includes(draft.matchTo)) draft.matchTo = lengths[0];
    const set = (changes: Partial<Draft>): void => {
      Object.assign(draft, changes);
      dialogs.redraw();
    };
    const [error, attempt] = errorLine();
    const start = (): void => attempt(words.badSeed, () => app.startMatch(optionsOf(draft), playersOf(draft)));

    const games = VARIANTS.map((each): [Variant, ...Child[]] => [
      each,
      picture(each),
      h("b", {}, words.variants[each]),
      h("small", {}, words.variantLines[each]),
    ]);
    const levels = LEVELS.map((level): [Players["opponent"], ...Child[]] => [
      level,
      h("small", {}, String(level)),
      words.levels[level - 1],
    ]);
    const people = draft.opponent === "human" ? SIDES : [draft.side];
    const pair = h(
      "div",
      { class: "pair" },
      choices(
        "length",
        words.matchLength,
        lengths.map((length) => [length, String(length)]),
        draft.matchTo,
        (matchTo) => set({ matchTo }),
      ),
      choices(
        "side",
        words.colour,
        SIDES.map((side) => [side, checker(side), words.sides[side]]),
        draft.side,
        (side) => set({ side }),
      ),
    );
    const more: HTMLDetailsElement = h(
      "details",
      { open: draft.showsMore, ontoggle: () => (draft.showsMore = more.open) },
      h("summary", {}, isWelcome ? words.allChoices : words.more),
      isWelcome && pair,
      ...people.map((side) =>
        textField(
          side,
          words.nameOf(words.sides[side]),
          draft.names[side],
          (name) => (draft.names[side] = name),
          LONGEST_NAME,
        ),
      ),
      draft.variant === "shesh-besh" &&
        toggle("triple", words.triple, draft.triple, (triple) => (draft.triple = triple)),
      toggle(
        "winner-starts",
        words.winnerStarts,
        draft.winnerStarts,
        (winnerStarts) => (draft.winnerStarts = winnerStarts),
      ),
      toggle("real-dice", words.realDice, draft.realDice, (realDice) => (draft.realDice = realDice)),
      textField("seed", words.ownSeed, draft.seed, (seed) => (draft.seed = seed)),
    );
    return {
      kind: "new-match",
      title: isWelcome ? words.variants["shesh-besh"] : words.newMatch,
      corner: isWelcome && languageButton(app),
      body: [
        choices("variant", words.game, games, draft.variant, (variant) =>
          set({ variant, matchTo: lengthsOf(variant)[0] }),
        ),
        choices<Players["opponent"]>(
          "opponent",
          words.opponent,
          [...levels, ["human", words.friend]],
          draft.opponent,
          (opponent) => set({ opponent }),
        ),
        !isWelcome && pair,
        more,
        error,
      ],
      footer: [
        isWelcome && button(words.learn, () => startLesson(app, "move"), { name: "learn" }),
        button(words.play, start, { class: "primary", part: "play", "data-first": true }),
      ],
    };
  };
}

function optionsOf({ variant, matchTo, triple, winnerStarts, realDice, seed }: Draft): GameOptions {
  return {
    variant,
    matchTo,
    triple,
    winnerStarts,
    ...(realDice && { dice: "manual" }),
    ...(seed.trim() && { seed: seed.trim() }),
  };
}

function playersOf({ opponent, side, names }: Draft): Players {
  return { opponent, side, names: { white: names.white.trim(), black: names.black.trim() } };
}

function picture(variant: Variant): SVGElement {
  const kinds: Record<string, string> = { w: "white", b: "black", p: "black pinned" };
  const shapes = PICTURES[variant].flatMap((stack, point) => [
    svg("path", { class: point % 2 ? "light" : "dark", d: `M${3 + 18 * point} 44h18l-9-41z` }),
    ...[...stack].map((kind, height) =>
      svg("circle", { class: kinds[kind], cx: 12 + 18 * point, cy: 35.5 - 12.5 * height, r: 7.6 }),
    ),
  ]);
  return svg("svg", { class: "picture", viewBox: "0 0 60 44", "aria-hidden": "true" }, ...shapes);
}
