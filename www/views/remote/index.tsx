// The part for play with a distant friend. It loads only for a player who invites, joins or has such a match.

import type { JSX } from "preact";
import instantiate from "#extras-wasm";
import { summarize } from "#app-wasm";
import type { Dialog } from "../dialogs/kinds.js";
import type { Report, Saying } from "../../generated/remote.js";
import type { Effect, MatchSummary, View } from "../../generated/app.js";
import { pageUrl } from "../../platform/host.js";
import { ownsWindow } from "../../platform/whole-page.js";
import type { Settings } from "../../platform/storage/settings.js";
import type { AllWords, Words } from "../../strings/index.js";
import { REMOTE } from "../../strings/remote.js";
import { Bell } from "./bell.js";
import { Beside, type Remarks, Reminder } from "./beside.js";
import { Chat } from "./chat.js";
import type { Line } from "./line.js";
import type { Means, RemoteActions } from "./means.js";
import { Office } from "./office.js";
import { Invite, OpenedLink } from "./seating.js";
import { callOf, statusOf, summaryOf } from "./status.js";

export { default as css } from "#remote-styles";

const SAYING_MS = 5_000;

export async function start(module: WebAssembly.Module): Promise<void> {
  await instantiate({ module_or_path: module });
}

/** As much of the screen as it needs. */
interface Scene {
  view: View;
  dialogs: Dialog[];
  settings: Settings;
  loaded: { words: Words };
}

interface Page {
  redraw(): void;
  chime(): void;
}

/** One element's remote play. */
export class Remote {
  readonly office: Office;
  readonly #actions: RemoteActions;
  readonly #page: Page;
  readonly #bell: Bell;
  #scene: Scene;
  #remarks: Remarks = {};
  #timer = 0;

  constructor(scene: Scene, actions: RemoteActions, page: Page, closed: AbortSignal) {
    this.#scene = scene;
    this.#actions = actions;
    this.#page = page;
    this.#bell = new Bell(closed);
    this.office = new Office(
      actions,
      {
        redraw: () => page.redraw(),
        complain: (mishap) => this.#remark({ mishap }),
        quote: (saying) => this.#scene.settings.phrases && this.#quote(saying, false),
        announce: (line, report, before) => this.#announce(line, report, before),
      },
      closed,
    );
  }

  /** To be told of each screen that is drawn. */
  follow(scene: Scene): void {
    const { summons } = this.#remarks;
    const isAnswered = summons?.line.address === scene.view.address && isMatch(scene.view);
    if (scene.view.address !== this.#scene.view.address) this.#remarks = { summons };
    if (isAnswered) this.#remarks = { ...this.#remarks, summons: undefined };
    this.#scene = scene;
    this.office.attend(
      scene.view.address,
      scene.dialogs.some(({ kind }) => kind === "matches"),
    );
  }

  carryOut(effect: Effect): void {
    if (effect.type === "save" && effect.isShared) this.office.followTable();
    if (effect.type === "rematch") void this.office.rematch();
  }

  /** It stands in place of the status's detail. */
  status({ view, loaded }: Scene): string | undefined {
    const { line } = this.office;
    const isOver = view.controls.offers.some(({ part }) => part === "next");
    return line && this.#isOnShow(view) && !view.controls.isWarning
      ? statusOf(REMOTE[loaded.words.code], line, isOver)
      : undefined;
  }

  /** For a stored match's row. Nothing, if it is over and done with, or has not been asked about. */
  summary(words: Words, record: string, glance: MatchSummary): string | undefined {
    const line = this.office.lineAt(glance.address ?? "");
    const isLatest = line?.report ? record.includes(line.report.seed) : !glance.isOver;
    return line && isLatest ? summaryOf({ ...words, ...REMOTE[words.code] }, line, glance) : undefined;
  }

  beside(words: AllWords, { view, dialogs, settings }: Scene): JSX.Element {
    return (
      <Beside
        means={this.#means(words, settings)}
        remarks={this.#remarks}
        isPlaying={this.#isOnShow(view)}
        isLinkInDialog={dialogs.at(-1)?.kind === "chat"}
        onRemark={(changes) => this.#remark(changes)}
      />
    );
  }

  /** Its own dialogs, and what it adds to a game's result. */
  dialog(dialog: Dialog, words: AllWords, settings: Settings): JSX.Element {
    const means = this.#means(words, settings);
    if (dialog.kind === "invite") return <Invite means={means} rules={dialog.rules} />;
    if (dialog.kind === "link") return <OpenedLink means={means} text={dialog.text} />;
    return dialog.kind === "chat" ? <Chat means={means} /> : <Reminder means={means} />;
  }

  #means(words: AllWords, settings: Settings): Means {
    const page = pageUrl(this.#actions.host) ?? location.href;
    return {
      words: { ...words, ...REMOTE[words.code] },
      settings,
      office: this.office,
      actions: this.#actions,
      say: (saying) => {
        void this.office.line?.say(saying);
        this.#quote(saying, true);
      },
      linkTo: (fragment) => new URL(`#${fragment}`, page).href,
    };
  }

  #remark(changes: Remarks): void {
    this.#remarks = { ...this.#remarks, ...changes };
    this.#page.redraw();
  }

  #quote(saying: Saying, isOwn: boolean): void {
    clearTimeout(this.#timer);
    // One that comes while the page is out of sight waits to be read.
    const fade = (): void => {
      if (document.hidden) this.#timer = setTimeout(fade, SAYING_MS);
      else this.#remark({ saying: undefined });
    };
    this.#timer = setTimeout(fade, SAYING_MS);
    this.#remark({ saying: { saying, isOwn } });
  }

  #isOnShow(view: View): boolean {
    return isMatch(view) && !this.office.isTableOld;
  }

  #announce(line: Line, { awaits }: Report, before: Report | undefined): void {
    const { loaded, settings, view, dialogs } = this.#scene;
    const { mishap, summons } = this.#remarks;
    const glance = summarize(this.office.slotOf(line)?.text ?? "");
    const hasEnded = awaits === "nothing" && (glance?.isOver === false || before?.awaits === "friend");
    const wantsPlayer = awaits === "player" || awaits === "playersRematch" || hasEnded;
    if (line === this.office.line && isMatch(view)) {
      // The invitation has been answered.
      if (before?.awaits === "guest" && dialogs.at(-1)?.kind === "chat") this.#actions.closeDialogs();
      // What was said of an earlier link no longer holds.
      if (mishap === "stale" || mishap === "own") this.#remark({ mishap: undefined });
    } else if (wantsPlayer && glance) {
      this.#remark({ summons: { line, name: glance.names[1], awaits } });
    } else if (summons?.line === line) {
      this.#remark({ summons: undefined });
    }
    if (!document.hidden || !wantsPlayer || line.isCeded) return this.#bell.hush();
    const words = { ...loaded.words, ...REMOTE[loaded.words.code] };
    // An embed leaves its host's title alone.
    if (ownsWindow(this.#actions.host)) this.#bell.ring(callOf(words, awaits));
    if (settings.sound) this.#page.chime();
  }
}

function isMatch({ mode, caption }: View): boolean {
  return mode === "play" && caption === "match";
}
