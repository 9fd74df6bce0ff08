// Joins the parts of a running element: the board, the panel, the dialogs, and the activity that is using them.

import { Game, type Table, type TableEvent } from "#wasm";
import type { Activity } from "../activities/activity.js";
import { Match } from "../activities/match.js";
import { Play } from "../activities/play.js";
import { Dialogs } from "../dialogs/dialogs.js";
import { menu } from "../dialogs/menu.js";
import { newMatch } from "../dialogs/new-match.js";
import { ask } from "../dialogs/widgets.js";
import { causeOf } from "../engine/errors.js";
import type { GameOptions } from "../engine/types.js";
import { Matches } from "../storage/matches.js";
import type { Players } from "../storage/record.js";
import { CHOICES, type Settings, SettingsStore } from "../storage/settings.js";
import { Shelf } from "../storage/shelf.js";
import { type Language, languageOf, WORDS, type Words } from "../strings/index.js";
import { Board } from "../table/board.js";
import { Keyboard } from "../table/keyboard.js";
import { narrate } from "../table/narration.js";
import { Panel } from "../table/panel.js";
import { Sounds } from "../table/sounds.js";
import { Thinker } from "../thinker/index.js";
import { type SetUp, storageKeys } from "./attributes.js";
import { h } from "./dom.js";
import { loadFonts, surroundingLanguage } from "./host.js";

const PACES = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };

export class App {
  readonly host: HTMLElement;
  readonly table: Table;
  readonly panel: Panel;
  readonly dialogs: Dialogs;
  readonly matches: Matches;
  readonly thinker = new Thinker();
  /** Aborted when the element is removed. */
  readonly lifetime = new AbortController();
  /** The match that a lesson or a review returns to. */
  match!: Match;
  activity!: Activity;
  words: Words = WORDS.en;

  readonly #root = h("div", { class: "root" });
  readonly #board: Board;
  readonly #keyboard: Keyboard;
  readonly #sounds = new Sounds();
  readonly #store: SettingsStore;
  readonly #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** The attributes that the player has overruled in the settings. */
  readonly #overruled = new Set<"lang" | "theme">();
  /** Why the last thing that the player tried was refused. */
  #refusal: ((words: Words) => string) | undefined;

  constructor(host: HTMLElement, frame: HTMLElement, { options, players, signature }: SetUp) {
    const keys = storageKeys(host, signature);
    this.host = host;
    this.matches = new Matches(keys);
    this.#store = new SettingsStore(new Shelf(keys.length ? "localStorage" : undefined));
    this.#board = new Board(this);
    this.table = this.#board.table;
    this.panel = new Panel(this.#board.element, () => this.dialogs.open(menu));
    this.dialogs = new Dialogs(this);
    this.#keyboard = new Keyboard(this, this.#root);
    this.#root.append(this.panel.element, this.dialogs.element);
    frame.replaceChildren(this.#root);
    this.#stillness.addEventListener("change", () => this.#applySettings(), { signal: this.lifetime.signal });
    for (const gesture of ["pointerup", "keydown"]) {
      this.#root.addEventListener(gesture, () => this.settings.sound && this.#sounds.unlock());
    }

    const saved = this.#savedMatch();
    this.match = saved ?? Match.start(this, new Game(options), players);
    this.returnToMatch();
    if (signature) this.match.save();
    else if (!saved) this.dialogs.open(newMatch(true));
    if (this.#store.isUnreadable) this.panel.notify((words) => words.settingsSetAside);
    for (const name of ["lang", "theme"] as const) this.#checkAttribute(name);
    this.refresh();
  }

  get settings(): Readonly<Settings> {
    return this.#store.values;
  }

  get theme(): Settings["theme"] {
    return (this.#overruled.has("theme") ? undefined : this.#themeAttribute) ?? this.settings.theme;
  }

  get language(): Language {
    const attribute = this.#overruled.has("lang") ? undefined : languageOf(this.host.getAttribute("lang"));
    return attribute ?? languageOf(this.settings.language) ?? surroundingLanguage(this.host);
  }

  change(changes: Partial<Settings>): void {
    if (changes.language) this.#overruled.add("lang");
    if (changes.theme) this.#overruled.add("theme");
    this.#store.change(changes);
    this.#applySettings();
  }

  followAttribute(name: "lang" | "theme"): void {
    this.#overruled.delete(name);
    this.#checkAttribute(name);
    this.#applySettings();
  }

  /** Hands the table to an activity, which `begin` makes once the last one has let go. */
  turnTo(begin: () => Activity): void {
    (this.activity as Activity | undefined)?.close();
    this.activity = begin();
    this.#refusal = undefined;
    this.dialogs.closeAll();
    this.#applySettings();
  }

  returnToMatch(): void {
    this.turnTo(() => new Play(this, this.match.game(), this.match));
  }

  /** Throws if the options are wrong, and asks first if a match is under way. */
  startMatch(options: GameOptions, players: Players): void {
    this.replaceMatch(Match.start(this, new Game(options), players));
  }

  replaceMatch(next: Match): void {
    const replace = (): void => {
      this.match.leave();
      this.match = next;
      this.panel.dismissNotice();
      this.returnToMatch();
      next.save();
      this.refresh();
    };
    if (this.match.isUnderWay)
      this.dialogs.open(ask((words) => [words.leaveTitle, words.leaveMatch, words.leave], replace));
    else replace();
  }

  /** Does what the player asked of the table, and shows the result. */
  act(action: () => void): void {
    this.#refusal = undefined;
    action();
    this.refresh();
  }

  /** Takes back every step of the turn, as before drawing arrows, which start from the roll. */
  takeBack(): void {
    this.act(() => {
      while (this.table.view().canUndo) this.table.undo();
    });
  }

  refuse(words: (words: Words) => string): void {
    this.#refusal = words;
    this.panel.announce(words(this.words));
  }

  /** Brings the page up to date with the table, and gets it painted. */
  refresh(): void {
    if (this.lifetime.signal.aborted) return;
    this.#board.wake();
    this.show(this.table.takeEvents());
  }

  /** Passes on the table's events, and fills in the text and the buttons. */
  show(events: TableEvent[]): void {
    const view = this.table.view();
    for (const event of events) {
      if (this.settings.sound) this.#sounds.play(event);
      if (event.type === "refused") this.refuse((words) => words.refusals[event.reason]);
      else if (event.type === "roll-first") this.refuse((words) => words.rollFirst);
      else this.panel.announce(narrate(this, event, view));
    }
    const controls = this.activity.controls(view);
    const warning = this.#refusal && { detail: this.#refusal(this.words), isWarning: true };
    this.#keyboard.keepingFocus(view, () => {
      this.#board.mirror(view);
      this.panel.show(this, view, { ...controls, ...warning });
    });
    // Last, since the page's listeners may do anything to the element.
    this.activity.react(events, view);
  }

  close(): void {
    this.lifetime.abort();
    this.activity.close();
    this.thinker.close();
    this.#sounds.close();
    this.#board.close();
    this.#root.remove();
  }

  #savedMatch(): Match | undefined {
    const slot = this.matches.current();
    try {
      return slot && Match.open(this, slot.text ?? "", slot);
    } catch (error) {
      this.panel.notify((words) => words.setAside, causeOf(error));
      return undefined;
    }
  }

  get #themeAttribute(): Settings["theme"] | undefined {
    return CHOICES.theme.find((theme) => theme === this.host.getAttribute("theme")?.trim().toLowerCase());
  }

  #checkAttribute(name: "lang" | "theme"): void {
    const text = this.host.getAttribute(name);
    const [value, choices] =
      name === "lang" ? [languageOf(text), Object.keys(WORDS)] : [this.#themeAttribute, CHOICES.theme];
    if (text && !value)
      this.panel.notify((words) => words.badAttribute(name), `it must be one of: ${choices.join(", ")}`);
  }

  #applySettings(): void {
    const { autoRoll, autoConfirm, playForced, tutor, numbers, speed } = this.settings;
    const { language, theme } = this;
    const isPlay = this.activity.mode === "play";
    this.table.prefer({
      numbers: numbers || !isPlay,
      autoRoll: autoRoll && isPlay,
      // The tutor ends the turn itself, once it has had its look.
      autoConfirm: autoConfirm && !tutor && isPlay,
      playForced: playForced && isPlay,
      pace: this.#stillness.matches ? 0 : PACES[speed],
    });
    this.words = WORDS[language];
    if (this.#root.lang !== language) void loadFonts(language).then(() => this.refresh());
    if (this.#root.lang !== language || this.#root.dataset.theme !== theme) {
      Object.assign(this.#root, { lang: language, dir: this.words.direction });
      this.#root.dataset.theme = theme;
      this.dialogs.redraw();
      queueMicrotask(() => this.host.dispatchEvent(new CustomEvent("look", { detail: { lang: language, theme } })));
    }
    this.refresh();
    this.#board.fit();
  }
}
