// Matches to and from files, and positions to and from text and links.

import { type Problem, readDice } from "#wasm";
import { Match, nameOf } from "../activities/match.js";
import type { App } from "../element/app.js";
import { button, download, h } from "../element/dom.js";
import { VARIANTS } from "../engine/runtime.js";
import type { Side, Variant } from "../engine/types.js";
import { WORDS } from "../strings/index.js";
import type { Dialog } from "./dialogs.js";
import { choices, copyable, errorLine, row, textField } from "./widgets.js";

/** The engine refuses a save of more than 8 MB. This much is enough for it to tell, even in UTF-16. */
const MOST_BYTES_READ = 17 << 20;

/** The address of the full page, if the element has been given one. */
export function pageUrl({ host }: App): URL | undefined {
  const given = host.getAttribute("page-url");
  try {
    const url = given === null ? undefined : new URL(given, document.baseURI);
    return url && /^(https?|file):$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

export function saveFile(record: string, started: number): void {
  download(fileName(started, "json"), record, "application/json");
}

function fileName(started: number, extension: string): string {
  return `shesh-besh-${new Date(started).toISOString().slice(0, 10)}.${extension}`;
}

export function exchange(): Dialog {
  const typed: { position: string; roll: string; variant?: Variant } = { position: "", roll: "" };
  return (app) => {
    const { words, table, match } = app;
    const [{ shown }, { variant, result }] = [app.activity, table.state()];
    // Nothing can be played from the end of a game.
    const problem = shown || !result ? table.problem(shown?.game, shown?.turn) : undefined;
    const [[fileError, attemptFile], [positionError, attemptPosition]] = [errorLine(), errorLine()];
    const openFile = async (): Promise<void> => {
      const file = picker.files?.[0];
      if (!file) return;
      const text = await readText(file).catch(() => "");
      picker.value = "";
      if (picker.isConnected) attemptFile(words.badFile, () => app.replaceMatch(Match.open(app, text)));
    };
    const picker = h("input", {
      type: "file",
      accept: ".json,.txt,application/json,text/plain",
      hidden: true,
      onchange: () => void openFile(),
    });
    const playPosition = (): void =>
      attemptPosition(words.badPosition, () => {
        const { players } = match.notes;
        const options = { variant: typed.variant ?? variant, position: typed.position, first: players.side };
        app.startMatch({ ...options, ...(typed.roll.trim() && { roll: readDice(typed.roll) }) }, players);
      });
    const link = problem && linkTo(app, variant, problem);
    const mat = matOf(app);
    return {
      kind: "exchange",
      title: words.exchange,
      body: [
        h(
          "div",
          { class: "rows" },
          row("save-file", "save", words.saveFile, () => saveFile(match.text, match.notes.started)),
          row("open-file", "share", words.openFile, () => picker.click()),
          row(
            "mat",
            "list",
            words.exportMat,
            mat !== undefined && (() => download(fileName(match.notes.started, "mat"), mat, "text/plain")),
          ),
        ),
        picker,
        fileError,
        problem && copyable(app, "position", words.thisPosition, problem.position),
        problem?.id && copyable(app, "position-id", words.positionId, problem.id),
        link && copyable(app, "link", words.link, link),
        textField("position", words.pastePosition, typed.position, (text) => (typed.position = text)),
        textField("roll", words.itsRoll, typed.roll, (text) => (typed.roll = text)),
        choices(
          "game",
          words.game,
          VARIANTS.map((each) => [each, words.variants[each]]),
          typed.variant ?? variant,
          (each) => (typed.variant = each),
        ),
        positionError,
        button(words.play, playPosition, { class: "primary", name: "play-position" }),
      ],
    };
  };
}

/** Windows editors also save as UTF-16, which they mark at the start. */
async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

function linkTo(app: App, variant: Variant, { position, first, roll }: Problem): string | undefined {
  const url = pageUrl(app);
  if (!url) return undefined;
  url.hash = "";
  url.search = new URLSearchParams({
    variant,
    position,
    first,
    side: first,
    ...(roll && { roll: roll.join("-") }),
  }).toString();
  return url.href;
}

/** Nothing, where the format cannot hold the match. */
function matOf({ match }: App): string | undefined {
  const { players } = match.notes;
  const name = (side: Side): string => {
    const isComputer = players.opponent !== "human" && side !== players.side;
    return (isComputer ? nameOf(WORDS.en, players, side) : players.names[side]) ?? "";
  };
  const game = match.game();
  try {
    return game.toMat({ white: name("white"), black: name("black") });
  } catch {
    return undefined;
  } finally {
    game.free();
  }
}
