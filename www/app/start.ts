// Joins the parts of a running element. None of them knows this file, and it only hands them to each other.

import { Sitting } from "#table-wasm";
import type { Dialog } from "../dialogs/kinds.js";
import { GAME_ATTRIBUTES, type State } from "../generated/table.js";
import { BackButton } from "../services/back-button.js";
import { loadFonts } from "../services/fonts.js";
import { isReload, pageUrl, tell } from "../services/host.js";
import { ownsWindow, wholePageOf } from "../services/whole-page.js";
import { storageKeys } from "../storage/keys.js";
import type { Matches } from "../storage/matches.js";
import { SILENCE } from "../table/log.js";
import type { Notice } from "../table/notices.js";
import { awaitAttention, rateUnrated } from "./attendance.js";
import { Display } from "./display.js";
import { faultOf } from "./faults.js";
import { Look, type LookAttribute } from "./look.js";
import { Loop } from "./loop.js";
import { Outfitter } from "./outfitter.js";
import type { Actions } from "./root.js";
import type { Screen } from "./screen.js";
import { Services } from "./services.js";
import type { Loaded } from "./supply.js";

/** So that reading every stored match does not hold up the first picture. */
const RATING_DELAY_MS = 500;

export interface Running {
  state(): State;
  loaded(): Loaded;
  followAttribute(name: LookAttribute): void;
  close(): void;
}

/** Throws if a game attribute is wrong. */
export function start(host: HTMLElement, frame: HTMLElement, loaded: Loaded): Running {
  const sitting = new Sitting(Object.fromEntries(GAME_ATTRIBUTES.map((name) => [name, host.getAttribute(name)])));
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
    pageUrl: () => pageUrl(host),
    canGoOffline: wholePageOf(host)?.canGoOffline ?? false,
    send: (message) => loop.send(message),
    attempt: (message) => outfitter.explain(faultOf(() => loop.send(message))),
    open: (dialog) => showDialogs([...loop.screen.dialogs, dialog]),
    back: () => showDialogs(loop.screen.dialogs.slice(0, -1)),
    closeDialogs: () => showDialogs([]),
    redraw: () => loop.change({}),
    change: (changes) => loop.change(changes),
    changeSettings: (changes) => void outfitter.change(changes),
  };
  const display = new Display(frame, sitting, actions, signal);
  const backButton = ownsWindow(host) ? new BackButton(actions.back, signal) : undefined;
  const loop: Loop = new Loop(sitting, firstScreen(sitting, services.matches, look, loaded), {
    carryOut(effect, screen) {
      const changes = services.carryOut(effect, screen);
      if (effect.type === "save") sitting.setStorageFailing(services.matches.isFailing);
      return changes;
    },
    paint: () => display.paint(),
    draw(screen) {
      display.draw(screen);
      outfitter.follow(screen);
      // From the first screen of a first visit, Back leaves.
      backButton?.follow(screen.dialogs.some(({ kind }) => kind !== "welcome"));
    },
    tell(news) {
      // From the first roll on they are at hand, whatever then becomes of the connection.
      void outfitter.wantDialogs();
      const state = sitting.state();
      for (const type of news) tell(host, type, state);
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
  outfitter.apply("theme", "lang");
  const attend = (): void => {
    loop.send(() => sitting.setAttended(true));
    setTimeout(() => loop.send(() => rateUnrated(sitting, services.matches)), RATING_DELAY_MS);
  };
  if (ownsWindow(host)) {
    attend();
    // Keys work at once, with no click first.
    display.takeFocus();
  } else {
    awaitAttention(frame, attend, signal);
  }

  return {
    state: () => sitting.state(),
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

/** Resumes the stored match. With none, and no game attributes, it opens on the welcome. */
function firstScreen(sitting: Sitting, matches: Matches, look: Look, loaded: Loaded): Screen {
  // The first update has the whole view, and no effects.
  const { view, mirror } = sitting.takeUpdate() as Pick<Screen, "view" | "mirror">;
  const slot = matches.current();
  const fault = slot && faultOf(() => matches.resume(sitting.resume(slot.text), slot));
  const isResumed = slot && !fault;
  if (sitting.signature() && !isResumed) sitting.save();
  const notices: (Notice | false | undefined)[] = [
    look.store.isUnreadable && { about: "settingsSetAside" },
    fault && { about: "setAside", fault },
    sitting.menu().hasLeftProblem && !isReload() && { about: "resumedProblem" },
  ];
  return {
    view,
    mirror,
    loaded,
    settings: look.settings,
    dialogs: sitting.signature() || isResumed ? [] : [{ kind: "welcome" }],
    notice: notices.find(Boolean) || undefined,
    log: SILENCE,
  };
}
