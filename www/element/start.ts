// Joins the parts of a running element. None of them knows this file, and it only hands them to each other.

import { App } from "#app-wasm";
import type { Dialog } from "../views/dialogs/kinds.js";
import type { Side, State } from "../generated/app.js";
import { BackButton } from "../platform/back-button.js";
import { loadFonts } from "../platform/fonts.js";
import { tell } from "../platform/host.js";
import { guardUnload } from "../platform/unload-guard.js";
import { ownsWindow, wholePageOf } from "../platform/whole-page.js";
import { readJournal, saveJournal } from "../platform/storage/journal.js";
import { storageKeys } from "../platform/storage/keys.js";
import { LANGUAGES } from "../strings/index.js";
import { watchNotes } from "../views/table/notes.js";
import { awaitAttention, takeStock } from "./interaction.js";
import { acceptDrops } from "./drop.js";
import { Display } from "./display.js";
import { RemoteLoader } from "./remote-loader.js";
import { faultOf } from "../platform/faults.js";
import { type Attributes, editorFor, firstScreen } from "./first-screen.js";
import { Preferences, type LookAttribute } from "./preferences.js";
import { Loop } from "./loop.js";
import { Loader } from "./loader.js";
import type { Actions } from "./root.js";
import { EffectRunner } from "./effects.js";
import type { Loaded } from "./parts.js";

/** So that reading every stored match does not hold up the first picture. */
const RATING_DELAY_MS = 500;

export interface Running {
  state(): State;
  side(): Side;
  loaded(): Loaded;
  followAttribute(name: LookAttribute): void;
  close(): void;
}

/** Throws if a game attribute is wrong. */
export function start(host: HTMLElement, frame: HTMLElement, loaded: Loaded, asked: Attributes): Running {
  const app = new App(asked.attributes);
  app.setAttended(false);
  const life = new AbortController();
  const { signal } = life;
  const preferences = new Preferences(host);
  const effects = new EffectRunner(storageKeys(host, app.signature()), (ticket, answer) =>
    loop.send(() => app.receive(ticket, answer)),
  );
  const showDialogs = (dialogs: Dialog[]): void =>
    void loop.send(() => dialogs.some(({ kind }) => kind === "progress") || app.cancelReview(), { dialogs });
  const actions: Actions = {
    reports: app,
    matches: effects.matches,
    host,
    send: (message) => loop.send(message),
    attempt: (message) => loader.explain(faultOf(() => loop.send(message))),
    open: (dialog) => showDialogs([...loop.screen.dialogs, dialog]),
    back: () => showDialogs(loop.screen.dialogs.slice(0, -1)),
    closeDialogs: () => showDialogs([]),
    // An editor that is open keeps its draft.
    edit: (extras) => (loop.screen.view.mode === "editor" ? showDialogs([]) : loop.change(editorFor(app, extras))),
    change: (changes) => loop.change(changes),
    changeSettings: (changes) => void loader.change(changes),
    loadRemote: () => remoteLoader.load(),
  };
  const remoteLoader: RemoteLoader = new RemoteLoader(actions, effects.sounds, () => loop.screen, signal);
  const display = new Display(frame, app, actions, signal);
  const stepBack = (): void => (loop.screen.dialogs.length ? actions.back() : loop.send(() => app.leave()));
  const backButton = ownsWindow(host) ? new BackButton(stepBack, signal) : undefined;
  const loop: Loop = new Loop(app, firstScreen(app, effects.matches, preferences, loaded, asked), {
    carryOut(effect, screen) {
      const changes = effects.carryOut(effect, screen);
      remoteLoader.carryOut(effect, screen);
      if (effect.type === "save") app.setStorageFailing(effects.matches.isFailing);
      if (effect.type === "ask") void loader.wantDialogs();
      if (effect.type === "save-journal" && !saveJournal(app, preferences.storage) && !screen.notice) {
        return { notice: { about: "journalNotSaved" } };
      }
      if (effect.type === "open" && effect.dialog.kind === "ending" && preferences.takeQuickOffer()) {
        return { dialogs: [...screen.dialogs.slice(0, -1), { kind: "ending", offersQuick: true }] };
      }
      return changes;
    },
    paint: () => display.paint(),
    draw(screen) {
      display.draw(screen);
      loader.follow(screen);
      remoteLoader.follow(screen);
      const isAside = !screen.view.isAlone && ["editor", "review"].includes(screen.view.mode);
      backButton?.follow(screen.dialogs.length > 0 || isAside);
      if (ownsWindow(host)) guardUnload(app.hasUnsavedWork(), signal);
    },
    tell(news) {
      // From the first roll on they are at hand, whatever then becomes of the connection.
      void loader.wantDialogs();
      const state = app.state();
      for (const each of news) {
        if (each.type === "tell") tell(host, each.news, state);
        else tell(host, "answer", each.reply);
      }
    },
  });
  const loader = new Loader(loop, preferences, (detail) => {
    // The canvas has digits on it.
    void loadFonts(detail.lang, false).then(() => display.fit());
    wholePageOf(host)?.showLanguage(detail.lang, LANGUAGES[detail.lang]);
    queueMicrotask(() => host.dispatchEvent(new CustomEvent("look", { detail })));
  });

  preferences.stillness.addEventListener("change", () => loader.apply(), { signal });
  for (const gesture of ["pointerup", "keydown"]) {
    frame.addEventListener(gesture, () => loop.screen.settings.sound && effects.sounds.unlock(), { signal });
  }
  // Another tab may have made room.
  addEventListener("storage", () => effects.matches.isFailing && loop.send(() => app.save()), { signal });
  addEventListener(
    "storage",
    ({ key }) => key?.endsWith(":journal") && loop.send(() => readJournal(app, preferences.storage), {}),
    { signal },
  );
  if (loop.screen.view.isAlone) watchNotes(host, () => loop.change({}), signal);
  else acceptDrops(frame, actions, signal);
  loader.apply("theme", "lang");
  const attend = (): void => {
    loop.send(() => app.setAttended(true));
    setTimeout(() => loop.send(() => takeStock(app, effects.matches)), RATING_DELAY_MS);
  };
  if (ownsWindow(host)) {
    attend();
    setTimeout(() => remoteLoader.watchMatches(), RATING_DELAY_MS);
    // Keys work at once, with no click first.
    display.takeFocus();
  } else {
    awaitAttention(frame, attend, signal);
  }
  if (!loop.screen.view.isAlone) remoteLoader.watchAddress();

  return {
    state: () => app.state(),
    side: () => loop.screen.view.cards[0].side,
    loaded: () => loop.screen.loaded,
    followAttribute: (name) => loader.apply(name),
    close() {
      loop.close();
      life.abort();
      effects.close();
      app.free();
    },
  };
}
