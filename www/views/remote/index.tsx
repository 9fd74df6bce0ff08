// The part for play with a distant friend. It loads only for a player who invites, joins or has such a match.

import type { JSX } from "preact";
import instantiate from "#extras-wasm";
import type { Report, ChatPhrase } from "../../generated/remote.js";
import type { Effect, MatchSummary, View } from "../../generated/app.js";
import { pageUrl } from "../../platform/host.js";
import { ownsWindow } from "../../platform/whole-page.js";
import type { AllWords, Words } from "../../strings/index.js";
import { remoteWords } from "../../strings/remote.js";
import { type AppLink, linkToApp } from "../../platform/remote/app-link.js";
import { TitleAlert } from "../../platform/remote/title-alert.js";
import { LinkAndNotices, type Notices, ResultStatus } from "./notices.js";
import { Chat } from "./chat.js";
import type { Channel } from "../../platform/remote/channel.js";
import type { Deps, RemoteActions, RemoteDialog, RemoteSettings } from "./deps.js";
import { RemoteMatches } from "../../platform/remote/matches.js";
import { Invite, OpenedLink } from "./invitation.js";
import { alertText, statusOf, summaryOf } from "./status.js";

export { default as css } from "#remote-styles";

const PHRASE_MS = 5_000;

export async function start(module: WebAssembly.Module): Promise<void> {
  await instantiate({ module_or_path: module });
}

/** As much of the screen as it needs. */
interface Scene {
  view: View;
  dialogs: { kind: string }[];
  settings: RemoteSettings;
  loaded: { words: Words };
}

interface Page {
  redraw(): void;
  chime(): void;
}

/** One element's remote play. */
export class Remote {
  readonly #app: AppLink;
  readonly #matches: RemoteMatches;
  readonly #actions: RemoteActions;
  readonly #page: Page;
  readonly #titleAlert: TitleAlert;
  #scene: Scene;
  #notices: Notices = {};
  #timer = 0;

  constructor(scene: Scene, actions: RemoteActions, page: Page, closed: AbortSignal) {
    this.#scene = scene;
    this.#actions = actions;
    this.#page = page;
    this.#titleAlert = new TitleAlert(closed);
    this.#app = linkToApp(actions);
    this.#matches = new RemoteMatches(
      this.#app,
      ownsWindow(actions.host),
      {
        redraw: () => page.redraw(),
        showError: (error) => this.#setNotices({ error }),
        showPhrase: (phrase) => this.#scene.settings.phrases && this.#showPhrase(phrase, false),
        announce: (channel, report, before) => void this.#announce(channel, report, before),
      },
      closed,
    );
  }

  /** To be told of each screen that is drawn. */
  follow(scene: Scene): void {
    const { waitingMatch } = this.#notices;
    const isAnswered = waitingMatch?.channel.address === scene.view.address && isMatch(scene.view);
    if (scene.view.address !== this.#scene.view.address) this.#notices = { waitingMatch };
    if (isAnswered) this.#notices = { ...this.#notices, waitingMatch: undefined };
    this.#scene = scene;
    this.#matches.attend(
      scene.view.address,
      scene.dialogs.some(({ kind }) => kind === "matches"),
    );
  }

  carryOut(effect: Effect): void {
    if (effect.type === "save" && effect.isShared) this.#matches.followTable();
    if (effect.type === "rematch") void this.#matches.rematch();
  }

  /** Deletes the keys of an invitation, unless a stored match still needs them. */
  forget(address: string): Promise<void> {
    return this.#matches.forget(address);
  }

  /** It stands in place of the status's detail. */
  status({ view, loaded }: Scene): string | undefined {
    const { channel } = this.#matches;
    const isOver = view.controls.offers.some(({ part }) => part === "next");
    return channel && this.#isOnShow(view) && !view.controls.isWarning
      ? statusOf(remoteWords(loaded.words.code), channel, isOver)
      : undefined;
  }

  /** For a stored match's row. Nothing, if it is over and done with, or has not been asked about. */
  rowStatus(words: Words, summary: MatchSummary, seed: string | null): string | undefined {
    const channel = this.#matches.channelAt(summary.address ?? "");
    const isLatest = channel?.report ? seed === channel.report.seed : !summary.isOver;
    return channel && isLatest ? summaryOf({ ...words, ...remoteWords(words.code) }, channel, summary) : undefined;
  }

  linkAndNotices(words: AllWords, { view, dialogs, settings }: Scene): JSX.Element {
    return (
      <LinkAndNotices
        deps={this.#deps(words, settings)}
        notices={this.#notices}
        isPlaying={this.#isOnShow(view)}
        isLinkInDialog={dialogs.at(-1)?.kind === "chat"}
        onNotices={(changes) => this.#setNotices(changes)}
      />
    );
  }

  dialog(dialog: RemoteDialog, words: AllWords, settings: RemoteSettings): JSX.Element {
    const deps = this.#deps(words, settings);
    if (dialog.kind === "invite") return <Invite deps={deps} rules={dialog.rules} />;
    return dialog.kind === "link" ? <OpenedLink deps={deps} text={dialog.text} /> : <Chat deps={deps} />;
  }

  /** What remote play adds to the dialog with a game's result. */
  resultStatus(words: AllWords, settings: RemoteSettings): JSX.Element {
    return <ResultStatus deps={this.#deps(words, settings)} />;
  }

  #deps(words: AllWords, settings: RemoteSettings): Deps {
    const page = pageUrl(this.#actions.host) ?? location.href;
    return {
      words: { ...words, ...remoteWords(words.code) },
      settings,
      app: this.#app,
      remoteMatches: this.#matches,
      actions: this.#actions,
      say: (phrase) => {
        void this.#matches.channel?.say(phrase);
        this.#showPhrase(phrase, true);
      },
      linkTo: (fragment) => new URL(`#${fragment}`, page).href,
    };
  }

  #setNotices(changes: Notices): void {
    this.#notices = { ...this.#notices, ...changes };
    this.#page.redraw();
  }

  #showPhrase(phrase: ChatPhrase, isOwn: boolean): void {
    clearTimeout(this.#timer);
    // One that comes while the page is out of sight waits to be read.
    const fade = (): void => {
      if (document.hidden) this.#timer = setTimeout(fade, PHRASE_MS);
      else this.#setNotices({ phrase: undefined });
    };
    this.#timer = setTimeout(fade, PHRASE_MS);
    this.#setNotices({ phrase: { phrase, isOwn } });
  }

  #isOnShow(view: View): boolean {
    return isMatch(view) && !this.#matches.isTableOld;
  }

  async #announce(channel: Channel, { awaits }: Report, before: Report | undefined): Promise<void> {
    const summary = (await this.#matches.storedMatchOf(channel))?.summary;
    const { loaded, settings, view, dialogs } = this.#scene;
    const { error, waitingMatch } = this.#notices;
    const hasEnded = awaits === "nothing" && (summary?.isOver === false || before?.awaits === "friend");
    const wantsPlayer = awaits === "player" || awaits === "playersRematch" || hasEnded;
    if (channel === this.#matches.channel && isMatch(view)) {
      // The invitation has been answered.
      if (before?.awaits === "guest" && dialogs.at(-1)?.kind === "chat") this.#actions.closeDialogs();
      // What was said of an earlier link no longer holds.
      if (error === "stale" || error === "ownLink") this.#setNotices({ error: undefined });
    } else if (wantsPlayer && summary) {
      this.#setNotices({ waitingMatch: { channel, name: summary.names[1], awaits } });
    } else if (waitingMatch?.channel === channel) {
      this.#setNotices({ waitingMatch: undefined });
    }
    if (!document.hidden || !wantsPlayer || channel.isInOtherTab) return this.#titleAlert.clear();
    const words = { ...loaded.words, ...remoteWords(loaded.words.code) };
    // An embed leaves its host's title alone.
    if (ownsWindow(this.#actions.host)) this.#titleAlert.show(alertText(words, awaits));
    if (settings.sound) this.#page.chime();
  }
}

function isMatch({ mode, caption }: View): boolean {
  return mode === "play" && caption === "match";
}
