// The board as a picture, between two lines of words: the players and their score, and who is to do what.

import { type App, BoardPainter } from "#app-wasm";
import type { Palette, PictureFacts, PlayerCard, Side, View } from "../../generated/app.js";
import type { AppReader } from "../../platform/app.js";
import { FONT } from "../../platform/fonts.js";
import type { Settings } from "../../platform/storage/settings.js";
import { ltr } from "../../strings/format.js";
import { LANGUAGES, type Words } from "../../strings/index.js";
import { nameOf, say } from "../../strings/phrases.js";
import { paletteIn } from "../widgets/colours.js";

/** In pixels. At 300 to the inch, the picture prints 13 cm wide. */
const [WIDTH, MARGIN, BAND] = [1600, 24, 104];

const PRINT_PALETTE: Omit<Palette, "font"> = {
  ornament: "plain",
  frame: "#a8a8a8",
  field: "#ffffff",
  "dark-point": "#9a9a9a",
  "light-point": "#dedede",
  pearl: "#ffffff",
  brass: "#8c8c8c",
  target: "#ffffff",
  white: "#ffffff",
  black: "#000000",
};
const INKS = {
  colour: { paper: "#17100c", ink: "#f6f0e2", quiet: "#bcb6aa", accent: "#d9a845" },
  print: { paper: "#ffffff", ink: "#000000", quiet: "#444444", accent: "#000000" },
};

/** The element whose board is shared. */
export interface Source {
  app: AppReader;
  host: Element;
  words: Words;
  view: View;
  settings: Settings;
}

export interface PictureOptions {
  style: keyof typeof INKS;
  /** Whether the arrows, and any steps that have been made, are shown. */
  showsMove: boolean;
  /** The side whose home is nearest. */
  near: Side;
}

/** The element's `toPicture()`. */
export function toPicture(source: Source): Promise<Blob> {
  const canvas = document.createElement("canvas");
  paintPicture(canvas, source, { style: "colour", showsMove: true, near: source.view.cards[0].side });
  return pngOf(canvas);
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((done, fail) => canvas.toBlob((png) => (png ? done(png) : fail(new Error("no picture")))));
}

export function paintPicture(
  canvas: HTMLCanvasElement,
  source: Source,
  { style, showsMove, near }: PictureOptions,
): void {
  const { app, host, words, view, settings } = source;
  const palette = { ...paletteIn(host.shadowRoot ?? host, settings.board), ...(style === "print" && PRINT_PALETTE) };
  const board = document.createElement("canvas");
  const painter = new BoardPainter(board);
  painter.paintPicture(app as App, WIDTH - 2 * MARGIN, settings.home, near, palette, showsMove);

  const context = Object.assign(canvas, { width: WIDTH, height: board.height + 2 * BAND }).getContext("2d");
  if (!context) return painter.free();
  const { paper, ink, quiet, accent } = INKS[style];
  const fillAll = (fillStyle: string): void =>
    Object.assign(context, { fillStyle }).fillRect(0, 0, WIDTH, canvas.height);
  fillAll(paper);
  context.drawImage(board, Math.round((WIDTH - board.width) / 2), BAND);
  painter.free();

  const facts = app.pictureFacts(showsMove);
  const band = ({ side, name }: PlayerCard, y: number): void => {
    const line = new Line(context, y, LANGUAGES[words.code].direction);
    line.checker(palette[side], quiet);
    // The picture is read by others, to whom the player is not "you".
    line.write(name.type === "you" || name.type === "friend" ? words.sides[side] : nameOf(words, name), ink);
    if (hasScore(view, facts)) line.write(ltr(facts.score[side] + (view.matchTo ? `/${view.matchTo}` : "")), accent);
    line.write(words.pips(facts.pips[side]), quiet, 500);
    if (side === facts.decider) line.writeAtEnd(captionLabels(words, facts).join(" · "), accent);
    else line.writeAtEnd(matchLabels(words, view).join(" · "), quiet);
  };
  const cards =
    settings.home.startsWith("top") === (view.cards[0].side === near) ? view.cards : [...view.cards].reverse();
  cards.forEach((card, row) => band(card, BAND / 2 + row * (canvas.height - BAND)));

  if (style === "print") {
    // The painter shades in warm tones, whatever the palette.
    context.globalCompositeOperation = "saturation";
    fillAll("#000000");
  }
}

/** The game, and the length of a match that has one. */
export function matchLabels(words: Words, { variant, matchTo, isTournament, isCrawford }: View): string[] {
  const length = matchTo === 1 ? [] : [words.length(matchTo, isTournament)];
  return [words.variants[variant], ...length, ...(isCrawford ? [words.crawford] : [])];
}

export function captionLabels(words: Words, { caption }: PictureFacts): string[] {
  return caption.map((phrase) => say(words, phrase)).filter(Boolean);
}

export function hasScore({ matchTo }: View, { score }: PictureFacts): boolean {
  return matchTo > 1 || score.white + score.black > 0;
}

/** One line of the picture's words, which is filled from its start. */
class Line {
  readonly #context: CanvasRenderingContext2D;
  readonly #y: number;
  /** How far from the picture's edge the next thing goes. */
  #taken = 1.5 * MARGIN;

  constructor(context: CanvasRenderingContext2D, y: number, direction: CanvasDirection) {
    this.#context = Object.assign(context, { direction, textBaseline: "middle" });
    this.#y = y;
  }

  checker(colour: string, outline: string): void {
    const [context, radius] = [this.#context, 0.26 * BAND];
    const disc = new Path2D();
    disc.arc(this.#x(this.#taken + radius), this.#y, radius, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: colour, strokeStyle: outline, lineWidth: 3 }).fill(disc);
    context.stroke(disc);
    this.#taken += 2 * radius + MARGIN;
  }

  write(text: string, colour: string, weight = 700): void {
    const width = this.#fill(text, colour, weight, "start", this.#taken, WIDTH / 4);
    this.#taken += width + MARGIN;
  }

  writeAtEnd(text: string, colour: string): void {
    const end = WIDTH - 1.5 * MARGIN;
    this.#fill(text, colour, 700, "end", end, end - this.#taken);
  }

  /** Returns the width of the text, which is squeezed to `room` if need be. */
  #fill(text: string, fillStyle: string, weight: number, textAlign: string, from: number, room: number): number {
    const font = `${weight} ${0.46 * BAND}px ${FONT}, system-ui, sans-serif`;
    Object.assign(this.#context, { font, fillStyle, textAlign }).fillText(text, this.#x(from), this.#y + 6, room);
    return Math.min(room, this.#context.measureText(text).width);
  }

  #x(fromStart: number): number {
    return this.#context.direction === "rtl" ? WIDTH - fromStart : fromStart;
  }
}
