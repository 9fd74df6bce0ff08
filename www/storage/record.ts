// A match as it is stored and as a file: the engine's save, with one more field, `table`, for who played it.

import { Game } from "#wasm";
import { refusal } from "../engine/errors.js";
import { VARIANTS } from "../engine/runtime.js";
import { SIDES } from "../engine/sides.js";
import type { Side, State } from "../engine/types.js";
import { fieldsOf, parseFields } from "./shelf.js";

const VERSION = 1;
export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
export const LONGEST_NAME = 24;

export interface Players {
  opponent: (typeof LEVELS)[number] | "human";
  /** The colour of the player at the bottom. */
  side: Side;
  /** Empty where none was given. */
  names: Record<Side, string>;
}

export interface Notes {
  players: Players;
  started: number;
  /** Each side's PR, once the match has been reviewed. */
  pr: Record<Side, number | null> | null;
}

/** What a list of matches shows, kept so that it need not replay them. */
export type Summary = Pick<State, "variant" | "matchTo" | "score" | "phase">;

export const USUAL_PLAYERS: Players = { opponent: 3, side: "white", names: { white: "", black: "" } };

export function writeRecord(save: object, notes: Notes, { variant, matchTo, score, phase }: Summary): string {
  return JSON.stringify({
    ...save,
    table: { version: VERSION, ...notes, summary: { variant, matchTo, score, phase } },
  });
}

/** Opens a record, or a bare save of the engine, which two people then play. */
export function openRecord(text: string): { game: Game; notes: Notes } {
  const game = Game.load(text);
  const { table } = parseFields(text);
  const bare: Notes = { players: { ...USUAL_PLAYERS, opponent: "human" }, started: Date.now(), pr: null };
  const notes = table === undefined ? bare : readNotes(fieldsOf(table));
  if (notes) return { game, notes };
  game.free();
  const isNewer = Number(fieldsOf(table).version) > VERSION;
  throw refusal(
    "bad-save",
    `the save cannot be opened: ${isNewer ? "it is from a newer version" : "its players are unreadable"}`,
  );
}

/** Nothing, if the record is damaged or newer. */
export function glanceAt(text: string): (Notes & Summary) | undefined {
  const table = fieldsOf(parseFields(text).table);
  const [notes, summary] = [readNotes(table), fieldsOf(table.summary)];
  const { white, black } = fieldsOf(summary.score);
  const isSound =
    VARIANTS.some((variant) => variant === summary.variant) && [white, black, summary.matchTo].every(Number.isInteger);
  return notes && isSound ? { ...(summary as unknown as Summary), ...notes } : undefined;
}

function readNotes({ version, players, started, pr }: Record<string, unknown>): Notes | undefined {
  const given = fieldsOf(players);
  const opponent = [...LEVELS, "human" as const].find((one) => one === given.opponent);
  const side = SIDES.find((one) => one === given.side);
  if (version !== VERSION || !opponent || !side || typeof started !== "number" || isNaN(new Date(started).getTime()))
    return;
  const name = (value: unknown): string => (typeof value === "string" ? value : "");
  const rating = (value: unknown): number | null => (typeof value === "number" ? value : null);
  const [names, ratings] = [fieldsOf(given.names), fieldsOf(pr)];
  return {
    players: { opponent, side, names: { white: name(names.white), black: name(names.black) } },
    started,
    pr: pr ? { white: rating(ratings.white), black: rating(ratings.black) } : null,
  };
}
