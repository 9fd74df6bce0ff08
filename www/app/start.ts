// Joins the parts of a running element. None of them knows this file, and it does nothing but hand them to each other.

import { Sitting } from "#table-wasm";
import type { Dialog } from "../dialogs/kinds.js";
import { type Fault, GAME_ATTRIBUTES, type State } from "../generated/table.js";
import { loadFonts } from "../services/fonts.js";
import { pageUrl, tell } from "../services/host.js";
import { storageKeys } from "../storage/keys.js";
import type { Notice } from "../table/notices.js";
import { Display } from "./display.js";
import { faultOf } from "./faults.js";
import { Look, type LookAttribute } from "./look.js";
import { Loop } from "./loop.js";
import type { Actions } from "./root.js";
import { isWaiting, type Screen } from "./screen.js";
import { Services } from "./services.js";
import { type Loaded, Supply } from "./supply.js";

export interface Running {
  state(): State;
  followAttribute(name: LookAttribute): void;
  close(): void;
}

/** Throws if a game attribute is wrong. */
export function start(host: HTMLElement, frame: HTMLElement, loaded: Loaded): Running {
  const sitting = new Sitting(Object.fromEntries(GAME_ATTRIBUTES.map((name) => [name, host.getAttribute(name)])));
  const life = new AbortController();
  const { signal } = life;
  const look = new Look(host);
  const services = new Services(storageKeys(host, sitting.signature()), (ticket, answer) =>
    loop.send(() => sitting.receive(ticket, answer)),
  );
  const supply = new Supply(loaded, (loaded) => (loaded ? loop.change({ loaded }) : goWithout()));
  const wantDialogs = (): void => void supply.want(look.language, true);

  const actions: Actions = {
    reports: sitting,
    matches: services.matches,
    pageUrl: () => pageUrl(host),
    send: (message) => loop.send(message),
    attempt: (message) => explained(faultOf(() => loop.send(message))),
    open: (dialog) => showDialogs([...loop.screen.dialogs, dialog]),
    back: () => showDialogs(loop.screen.dialogs.slice(0, -1)),
    closeDialogs: () => showDialogs([]),
    dismissNotice: () => loop.change({ notice: undefined }),
    changeSettings(changes) {
      look.change(changes);
      applyLook();
    },
  };
  const display = new Display(frame, sitting, actions, signal);
  const loop = new Loop(sitting, firstScreen(), {
    carryOut: (effect, screen) => services.carryOut(effect, screen),
    paint: () => display.paint(),
    draw(screen) {
      display.draw(screen);
      tellLook(screen);
      if (isWaiting(screen)) wantDialogs();
    },
    tell(news) {
      // From the first roll on they are at hand, whatever then becomes of the connection.
      wantDialogs();
      const state = sitting.state();
      for (const type of news) tell(host, type, state);
    },
  });

  /** The first update is taken before the stored match is, and so has no effects. */
  function firstScreen(): Screen {
    const { view, mirror } = sitting.takeUpdate() as Pick<Screen, "view" | "mirror">;
    const slot = services.matches.current();
    const fault = slot && explained(faultOf(() => services.matches.resume(sitting.resume(slot.text ?? ""), slot)));
    const isWelcome = !sitting.signature() && (!slot || fault);
    if (sitting.signature()) sitting.save();
    const stored: Notice | undefined = look.store.isUnreadable
      ? { about: "settingsSetAside" }
      : fault && { about: "setAside", fault };
    const notice = noticeAbout("theme") ?? noticeAbout("lang") ?? stored;
    return {
      view,
      mirror,
      loaded,
      settings: look.settings,
      dialogs: isWelcome ? [{ kind: "welcome" }] : [],
      notice,
      log: [],
    };
  }

  /** The words for faults come with the dialogs. */
  function explained(fault: Fault | undefined): Fault | undefined {
    if (fault) wantDialogs();
    return fault;
  }

  function noticeAbout(attribute: LookAttribute): Notice | undefined {
    const fault = explained(look.follow(attribute));
    return fault && { attribute, fault };
  }

  function applyLook(notice = loop.screen.notice): void {
    void supply.want(look.language);
    // The canvas is painted again, since it has digits on it.
    void loadFonts(look.language, false).then(() => display.fit());
    loop.send(() => sitting.prefer(look.play), { settings: look.settings, notice });
  }

  function showDialogs(dialogs: Dialog[]): void {
    loop.send(() => dialogs.some(({ kind }) => kind === "progress") || sitting.cancelReview(), { dialogs });
  }

  /** Backs out of whatever needed a part that could not be loaded. */
  function goWithout(): void {
    const { view, loaded } = loop.screen;
    if (!isWaiting(loop.screen) && loaded.words.code === look.language) return;
    if (view.mode === "lesson") loop.send(() => sitting.returnToMatch());
    loop.send(() => sitting.cancelReview(), { dialogs: [], notice: { about: "notLoaded" } });
  }

  let toldLook = "";
  function tellLook({ loaded, settings }: Screen): void {
    const detail = { lang: loaded.words.code, theme: settings.theme };
    if (toldLook === JSON.stringify(detail)) return;
    toldLook = JSON.stringify(detail);
    queueMicrotask(() => host.dispatchEvent(new CustomEvent("look", { detail })));
  }

  look.stillness.addEventListener("change", () => applyLook(), { signal });
  for (const gesture of ["pointerup", "keydown"]) {
    frame.addEventListener(gesture, () => loop.screen.settings.sound && services.sounds.unlock(), { signal });
  }
  applyLook();

  return {
    state: () => sitting.state(),
    followAttribute: (name) => applyLook(noticeAbout(name)),
    close() {
      loop.close();
      life.abort();
      services.close();
      sitting.free();
    },
  };
}
