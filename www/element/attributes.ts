// Reads the element's attributes, as tolerantly as the engine reads text.

import { Game, plainText, readDice } from "#wasm";
import { causeOf } from "../engine/errors.js";
import { SIDES } from "../engine/sides.js";
import type { GameOptions } from "../engine/types.js";
import { LEVELS, type Players, USUAL_PLAYERS } from "../storage/record.js";

export class BadAttribute extends Error {
  readonly attribute: string;

  constructor(attribute: string, cause: string) {
    super(cause);
    this.attribute = attribute;
  }
}

const word = (text: string): string => plainText(text).trim().toLowerCase();
const isOn = (text: string): boolean => word(text) !== "false";

function wholeNumber(text: string): number | string {
  return /^\d+$/.test(word(text)) ? Number(word(text)) : text;
}

function oneOf<T>(all: readonly T[], given: unknown): T {
  const found = all.find((one) => one === given);
  if (found === undefined) throw new Error(`it must be one of: ${all.join(", ")}`);
  return found;
}

/** In an order in which each can be checked against those before it. The engine does the checking. */
const OPTIONS: [attribute: string, option: keyof GameOptions, read: (text: string) => unknown][] = [
  ["variant", "variant", word],
  ["match-to", "matchTo", wholeNumber],
  ["triple", "triple", isOn],
  ["winner-starts", "winnerStarts", isOn],
  ["seed", "seed", (text) => text],
  ["dice", "dice", word],
  ["first", "first", word],
  ["position", "position", (text) => text],
  ["roll", "roll", (text) => readDice(text)],
];

export const GAME_ATTRIBUTES = [...OPTIONS.map(([attribute]) => attribute), "opponent", "side"];

export interface SetUp {
  options: GameOptions;
  players: Players;
  /** The game attributes as one text. It is empty when there are none. */
  signature: string;
}

/** Throws a {@link BadAttribute}. */
export function readSetUp(element: Element): SetUp {
  const given: Record<string, unknown> = {};
  const read = <T>(name: string, parse: (text: string) => T): T | undefined => {
    const text = element.getAttribute(name);
    try {
      return text === null ? undefined : (given[name] = parse(text));
    } catch (error) {
      throw new BadAttribute(name, causeOf(error));
    }
  };
  const options: GameOptions = {};
  for (const [attribute, option, parse] of OPTIONS) {
    read(attribute, (text) => {
      const game = new Game(Object.assign(options, { [option]: parse(text) }));
      const { position } = game.state();
      game.free();
      return option === "position" ? position : options[option];
    });
  }
  const opponent = read("opponent", (text) => oneOf([...LEVELS, "human" as const], wholeNumber(word(text))));
  const side = read("side", (text) => oneOf(SIDES, word(text)));
  const players = { ...USUAL_PLAYERS, ...(opponent && { opponent }), ...(side && { side }) };
  return { options, players, signature: Object.keys(given).length ? JSON.stringify(given) : "" };
}

/** The keys under which the element's match resumes, or none if it is not to be saved. The first is the one it reads. */
export function storageKeys(element: Element, signature: string): string[] {
  const key = element.getAttribute("storage-key")?.trim();
  if (key) return key.toLowerCase() === "none" ? [] : [`key:${key}${signature}`, `key:${key}`];
  const path = location.pathname.replace(/\/index\.html?$/, "/");
  return [`${path}${placeOf(element)}${signature}`];
}

/** Its id or its order, after those of any shadow hosts around it. */
function placeOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const order = [...root.querySelectorAll(CSS.escape(element.localName))].indexOf(element);
  return `${root instanceof ShadowRoot ? placeOf(root.host) : ""}${element.id ? `#${element.id}` : `@${order}`}`;
}
