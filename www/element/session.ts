// A running element: it joins the app's loop to the display, the storage, the bot and the host page.

import type { App } from "#app-wasm";
import type { Effect, Message } from "../generated/app.js";
import { BackButton } from "../platform/back-button.js";
import { BotRequests } from "../platform/bot-requests.js";
import { faultOf } from "../platform/faults.js";
import { loadFonts } from "../platform/fonts.js";
import { emit } from "../platform/host.js";
import { loadSynthesis, Sounds } from "../platform/sounds.js";
import type { Library } from "../platform/storage/library.js";
import { vibrate } from "../platform/touch.js";
import { guardUnload } from "../platform/unload-guard.js";
import { callAloud, ownArabicVoice } from "../platform/voice.js";
import { ownsWindow, wholePageOf } from "../platform/whole-page.js";
import { type Language, LANGUAGES } from "../strings/index.js";
import type { Dialog } from "../views/dialogs/kinds.js";
import { NO_ANNOUNCEMENTS } from "../views/table/log.js";
import { Display } from "./display.js";
import { acceptDrops } from "./drop.js";
import { awaitInteraction } from "./interaction.js";
import { Loader } from "./loader.js";
import { type Emitted, Loop } from "./loop.js";
import { MyPlayLoader } from "./my-play-loader.js";
import type { OpenedApp } from "./open-app.js";
import type { PageState } from "./page-state.js";
import { Preferences } from "./preferences.js";
import { RemoteLoader } from "./remote-loader.js";
import type { Actions } from "./root.js";

/** Work in the background waits this long, so that it does not hold up the first picture. */
const BACKGROUND_DELAY_MS = 500;

/** The parts of the script that have loaded before the first picture. */
export type FirstParts = Pick<PageState, "loaded" | "replay">;

export class Session {
  readonly app: App;
  readonly loop: Loop;
  readonly loader: Loader;
  /** A promise that settles once the bot has answered its latest request, or has failed to. */
  botAnswer: Promise<void> | undefined;
  readonly #host: HTMLElement;
  readonly #library: Library;
  readonly #preferences: Preferences;
  readonly #actions: Actions;
  readonly #display: Display;
  readonly #remoteLoader: RemoteLoader;
  readonly #myPlay: MyPlayLoader;
  readonly #backButton: BackButton | undefined;
  readonly #sounds = new Sounds();
  readonly #bot = new BotRequests((id, answer) => {
    this.#hasBotAnswered = true;
    this.#actions.send({ botAnswered: [id, answer] });
  });
  readonly #life = new AbortController();
  #hasBotAnswered = false;

  constructor(host: HTMLElement, frame: HTMLElement, parts: FirstParts, opened: OpenedApp) {
    const { signal } = this.#life;
    this.app = opened.app;
    this.#host = host;
    this.#library = opened.library;
    this.#preferences = new Preferences(host);
    this.#actions = this.#makeActions();
    this.#display = new Display(frame, this.app, this.#actions, signal);
    this.#remoteLoader = new RemoteLoader(this.#actions, this.#sounds, () => this.loop.state, signal);
    this.#myPlay = new MyPlayLoader(this.#actions, signal);
    this.#backButton = ownsWindow(host) ? new BackButton(() => this.#stepBack(), signal) : undefined;
    this.loop = new Loop(this.app, this.#firstState(parts, opened), {
      carryOut: (effect, state) => this.#carryOut(effect, state),
      draw: (state) => this.#draw(state),
      paint: () => this.#display.paint(),
      emit: (events) => this.#emit(events),
    });
    this.loader = new Loader(this.loop, this.#preferences, (look) => this.#showLook(look));
    this.loader.apply(["theme", "board", "lang"], [opened.firstMessage]);
    this.#listen(frame, signal);
  }

  close(): void {
    this.loop.close();
    this.#life.abort();
    this.#bot.close();
    this.#sounds.close();
    this.app.free();
  }

  #firstState(parts: FirstParts, { notice }: OpenedApp): PageState {
    const { settings, store } = this.#preferences;
    // An app that has not been drawn yet gives its whole view.
    const drawn = { view: this.app.changedView(), labels: this.app.changedLabels() } as Pick<
      PageState,
      "view" | "labels"
    >;
    const first = store.isUnreadable ? ({ about: "settingsSetAside" } as const) : notice;
    return { ...drawn, ...parts, settings, dialogs: [], notice: first, log: NO_ANNOUNCEMENTS };
  }

  #makeActions(): Actions {
    const send = (message: Message): void => this.loop.send([message]);
    // Closing the dialog that shows the analysis's progress stops the analysis.
    const showDialogs = (dialogs: Dialog[]): void =>
      this.loop.send(dialogs.some(({ kind }) => kind === "progress") ? [] : [{ review: "stopAnalysis" }], { dialogs });
    return {
      app: this.app,
      library: this.#library,
      host: this.#host,
      send,
      attempt: (message) => faultOf(() => send(message)),
      open: (dialog) => showDialogs([...this.loop.state.dialogs, dialog]),
      back: () => showDialogs(this.loop.state.dialogs.slice(0, -1)),
      closeDialogs: () => showDialogs([]),
      change: (changes) => this.loop.change(changes),
      redraw: () => this.loop.change({}),
      notify: (notice) => this.loop.change({ notice }),
      changeSettings: (changes) => void this.loader.change(changes),
      loadMyPlay: () => this.#myPlay.load(),
      loadRemote: () => this.#remoteLoader.load(),
    };
  }

  #listen(frame: HTMLElement, signal: AbortSignal): void {
    const { loop } = this;
    const onJournalRefused = (): void => loop.change({ notice: loop.state.notice ?? { about: "journalNotSaved" } });
    this.#library.listen({ send: (storage) => loop.send([{ storage }]), onJournalRefused }, signal);
    this.#preferences.reducedMotion.addEventListener("change", () => this.loader.apply(), { signal });
    for (const gesture of ["pointerup", "keydown"]) {
      frame.addEventListener(gesture, () => loop.state.settings.sound && this.#sounds.unlock(), { signal });
    }
    // A browser starts to list its voices only when it is first asked for them.
    if (loop.state.settings.voice) ownArabicVoice();
    const onInteraction = (): void => {
      loop.send(["interacted"]);
      setTimeout(() => signal.aborted || this.#workInBackground(), BACKGROUND_DELAY_MS);
    };
    if (ownsWindow(this.#host)) {
      onInteraction();
      // Keys work at once, with no click first.
      this.#display.takeFocus();
    } else {
      awaitInteraction(frame, onInteraction, signal);
    }
    // The author's words are drawn afresh with each message, since the view does not hold them.
    if (loop.state.view.isAlone)
      return loop.state.replay?.followHost(this.#host, (message) => loop.send([message], {}), signal);
    acceptDrops(frame, this.#actions, signal);
    this.#remoteLoader.watchAddress();
  }

  #workInBackground(): void {
    if (this.loop.state.settings.sound) loadSynthesis().catch(() => {});
    void this.#library.rateMissed();
    if (this.#library.isStoring) this.#myPlay.resume();
    if (ownsWindow(this.#host)) void this.#remoteLoader.watchMatches();
  }

  #carryOut(effect: Effect, { settings, dialogs, remote, view }: PageState): Partial<PageState> | undefined {
    switch (effect.type) {
      case "save":
        this.#library.save(effect.save);
        break;
      case "save-journal":
        this.#library.saveJournal(effect.journal);
        break;
      case "save-analysis":
        this.#library.saveAnalysis(effect.id, Uint8Array.from(effect.analysis));
        break;
      case "load-analysis":
        void this.#library.loadAnalysis(effect.id);
        break;
      case "load-bot":
        this.#bot.prepare(effect.variant);
        break;
      case "ask-bot":
        this.botAnswer = this.#bot.ask(effect.id, effect.variant, Uint8Array.from(effect.request));
        // The coach's words come with the dialogs.
        if (!effect.isMove) void this.loader.wantDialogs();
        break;
      case "roll-out":
        void this.#bot.rollOut(effect.id, effect.variant, Uint8Array.from(effect.request));
        break;
      case "cancel-request":
        this.#bot.cancel(effect.id);
        break;
      case "sound":
        if (settings.sound) void this.#sounds.play(effect.sound);
        break;
      case "sit-face-to-face":
        // The settings go to the app as a message, which must wait until this one's effects are done.
        queueMicrotask(() => this.#actions.changeSettings({ facing: true }));
        break;
      case "call-aloud":
        if (settings.voice) callAloud(effect.dice);
        break;
      case "vibrate":
        if (settings.vibration) vibrate(effect.vibration);
        break;
      case "open-dialog":
        if (effect.dialog.kind !== "ending" || view.isGuided || !this.#preferences.takeQuickOffer()) break;
        return { dialogs: [...dialogs.slice(0, -1), { kind: "ending", offersQuick: true }] };
    }
    remote?.play.carryOut(effect);
    return undefined;
  }

  #draw(state: PageState): void {
    const { view, dialogs } = state;
    this.#display.draw(state);
    this.loader.follow(state);
    this.#remoteLoader.follow(state);
    this.#myPlay.follow(state);
    this.#backButton?.follow(dialogs.length > 0 || (!view.isAlone && ["editor", "review"].includes(view.screen)));
    if (ownsWindow(this.#host)) guardUnload(view.hasUnsavedWork, this.#life.signal);
  }

  #emit(events: Emitted[]): void {
    // The dialogs load at a roll, so that they are at hand whatever then becomes of the connection. They would slow the
    // computer's own download, so against it they wait for its first move.
    const hasRolled = events.some((each) => each.type === "emit" && each.event === "roll");
    const awaitsBot = typeof this.loop.state.view.opponent === "number" && !this.#hasBotAnswered;
    if (hasRolled && !awaitsBot) void this.loader.wantDialogs();
    const state = this.app.state();
    for (const each of events) {
      if (each.type === "emit") emit(this.#host, each.event, state);
      else emit(this.#host, "answer", each.answer);
    }
  }

  #showLook(detail: { lang: Language; theme: string }): void {
    wholePageOf(this.#host)?.showLanguage(detail.lang, LANGUAGES[detail.lang]);
    // The regular faces load once the first screen is up. The canvas has digits on it, so it is then painted again.
    setTimeout(() => void loadFonts(detail.lang, false).then(() => this.#display.fit()));
    queueMicrotask(() => this.#host.dispatchEvent(new CustomEvent("look", { detail })));
  }

  #stepBack(): void {
    if (this.loop.state.dialogs.length) this.#actions.back();
    else this.#actions.send({ go: "back" });
  }
}
