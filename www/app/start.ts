// Joins the parts of a running element. None of them knows this file, and it only hands them to each other.

import { Sitting } from "#table-wasm";
import type { Dialog } from "../dialogs/kinds.js";
import type { Side, State } from "../generated/table.js";
import { BackButton } from "../services/back-button.js";
import { loadFonts } from "../services/fonts.js";
import { tell } from "../services/host.js";
import { guardUnload } from "../services/unload-guard.js";
import { ownsWindow } from "../services/whole-page.js";
import { readJournal, saveJournal } from "../storage/journal.js";
import { storageKeys } from "../storage/keys.js";
import { watchNotes } from "../table/notes.js";
import { awaitAttention, takeStock } from "./attendance.js";
import { acceptBrought } from "./brought.js";
import { Display } from "./display.js";
import { Distance } from "./distance.js";
import { faultOf } from "../services/faults.js";
import { type Asked, editorFor, firstScreen } from "./first-screen.js";
import { Look, type LookAttribute } from "./look.js";
import { Loop } from "./loop.js";
import { Outfitter } from "./outfitter.js";
import type { Actions } from "./root.js";
import { Services } from "./services.js";
import type { Loaded } from "./supply.js";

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
export function start(host: HTMLElement, frame: HTMLElement, loaded: Loaded, asked: Asked): Running {
  const sitting = new Sitting(asked.attributes);
  sitting.setAttended(false);
  const life = new AbortController();
  const { signal } = life;
  const look = new Look(host);
  const services = new Services(storageKeys(host, sitting.signature()), (ticket, answer) =>
    loop.send(() => sitting.receive(ticket, answer)),
  );
  const showDialogs = (dialogs: Dialog[]): void =>
    void loop.send(() => dialogs.some(({ kind }) => kind === "progress") || sitting.cancelReview(), { dialogs });
  const actions: Actions = {
    reports: sitting,
    matches: services.matches,
    host,
    send: (message) => loop.send(message),
    attempt: (message) => outfitter.explain(faultOf(() => loop.send(message))),
    open: (dialog) => showDialogs([...loop.screen.dialogs, dialog]),
    back: () => showDialogs(loop.screen.dialogs.slice(0, -1)),
    closeDialogs: () => showDialogs([]),
    // An editor that is open keeps its draft.
    edit: (desk) => (loop.screen.view.mode === "editor" ? showDialogs([]) : loop.change(editorFor(sitting, desk))),
    change: (changes) => loop.change(changes),
    changeSettings: (changes) => void outfitter.change(changes),
    loadRemote: () => distance.load(),
  };
  const distance: Distance = new Distance(actions, services.sounds, () => loop.screen, signal);
  const display = new Display(frame, sitting, actions, signal);
  const stepBack = (): void => (loop.screen.dialogs.length ? actions.back() : loop.send(() => sitting.leave()));
  const backButton = ownsWindow(host) ? new BackButton(stepBack, signal) : undefined;
  const loop: Loop = new Loop(sitting, firstScreen(sitting, services.matches, look, loaded, asked), {
    carryOut(effect, screen) {
      const changes = services.carryOut(effect, screen);
      distance.carryOut(effect, screen);
      if (effect.type === "save") sitting.setStorageFailing(services.matches.isFailing);
      if (effect.type === "ask") void outfitter.wantDialogs();
      if (effect.type === "save-journal" && !saveJournal(sitting, look.shelf) && !screen.notice) {
        return { notice: { about: "journalNotSaved" } };
      }
      if (effect.type === "open" && effect.dialog.kind === "ending" && look.takeQuickOffer()) {
        return { dialogs: [...screen.dialogs.slice(0, -1), { kind: "ending", offersQuick: true }] };
      }
      return changes;
    },
    paint: () => display.paint(),
    draw(screen) {
      display.draw(screen);
      outfitter.follow(screen);
      distance.follow(screen);
      const isAside = !screen.view.isAlone && ["editor", "review"].includes(screen.view.mode);
      backButton?.follow(screen.dialogs.length > 0 || isAside);
      if (ownsWindow(host)) guardUnload(sitting.hasUnsavedWork(), signal);
    },
    tell(news) {
      // From the first roll on they are at hand, whatever then becomes of the connection.
      void outfitter.wantDialogs();
      const state = sitting.state();
      for (const each of news) {
        if (each.type === "tell") tell(host, each.news, state);
        else tell(host, "answer", each.reply);
      }
    },
  });
  const outfitter = new Outfitter(loop, look, (detail) => {
    // The canvas has digits on it.
    void loadFonts(detail.lang, false).then(() => display.fit());
    queueMicrotask(() => host.dispatchEvent(new CustomEvent("look", { detail })));
  });

  look.stillness.addEventListener("change", () => outfitter.apply(), { signal });
  for (const gesture of ["pointerup", "keydown"]) {
    frame.addEventListener(gesture, () => loop.screen.settings.sound && services.sounds.unlock(), { signal });
  }
  // Another tab may have made room.
  addEventListener("storage", () => services.matches.isFailing && loop.send(() => sitting.save()), { signal });
  addEventListener(
    "storage",
    ({ key }) => key?.endsWith(":journal") && loop.send(() => readJournal(sitting, look.shelf), {}),
    { signal },
  );
  if (loop.screen.view.isAlone) watchNotes(host, () => loop.change({}), signal);
  else acceptBrought(frame, actions, signal);
  outfitter.apply("theme", "lang");
  const attend = (): void => {
    loop.send(() => sitting.setAttended(true));
    setTimeout(() => loop.send(() => takeStock(sitting, services.matches)), RATING_DELAY_MS);
  };
  if (ownsWindow(host)) {
    attend();
    setTimeout(() => distance.watchMatches(), RATING_DELAY_MS);
    // Keys work at once, with no click first.
    display.takeFocus();
  } else {
    awaitAttention(frame, attend, signal);
  }
  if (!loop.screen.view.isAlone) distance.watchAddress();

  return {
    state: () => sitting.state(),
    side: () => loop.screen.view.cards[0].side,
    loaded: () => loop.screen.loaded,
    followAttribute: (name) => outfitter.apply(name),
    close() {
      loop.close();
      life.abort();
      services.close();
      sitting.free();
    },
  };
}
