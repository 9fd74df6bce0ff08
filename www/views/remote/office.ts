// Joins the correspondences to the table: it opens a line for each match that needs one, and passes the news both ways.

import { RemoteMatch, inspect } from "#extras-wasm";
import { summarize, type App } from "#app-wasm";
import type { Choices, GameOptions, Proposal, Report, Saying, Side } from "../../generated/remote.js";
import { ownsWindow } from "../../platform/whole-page.js";
import { isStoring } from "../../platform/storage/keys.js";
import type { Matches, Slot } from "../../platform/storage/matches.js";
import { watchedIn } from "../../platform/storage/watched.js";
import { Line, type Mishap, mishapOf, type Owner } from "./line.js";
import { Tabs } from "./tabs.js";
import { DEVICE_VAULT, passingVault, type Vault } from "./vault.js";

export interface Table {
  host: Element;
  matches: Matches;
  reports: Pick<App, "record">;
  send: <T>(message: (app: App) => T) => T | undefined;
}

/** What the office has to tell the player. */
export interface Herald {
  redraw(): void;
  complain(mishap: Mishap): void;
  quote(saying: Saying): void;
  /** A match has moved on, or has just been looked at. */
  announce(line: Line, report: Report, before: Report | undefined): void;
}

export class Office {
  readonly #table: Table;
  readonly #herald: Herald;
  readonly #vault: Vault;
  readonly #lines = new Map<string, Line>();
  readonly #tabs: Tabs;
  /** Of the match in play, of the others that are listened for, and of one that a link is about to open. */
  #address: string | null | undefined;
  #watched: string[] = [];
  #opening: string | undefined;
  /** Whether the table has changed since it was last told the match. */
  #isTableAhead = false;
  #isTableOld = false;
  #isListing = false;

  constructor(table: Table, herald: Herald, closed: AbortSignal) {
    this.#table = table;
    this.#herald = herald;
    this.#vault = isStoring(table.host) ? DEVICE_VAULT : passingVault();
    this.#tabs = new Tabs(({ address, news }) => {
      const line = this.#lines.get(address);
      if (news === "changed") void line?.refresh();
      else line?.cede(news === "taken" && document.hidden);
    }, closed);
    const options = { signal: closed };
    // A socket can hang without closing while a phone is on another app or another network.
    const renew = (): void => this.#lines.forEach((line) => line.relays.forEach((relay) => relay.renew()));
    const comeBack = (): void => {
      renew();
      this.#lines.forEach((line) => this.#takeOver(line));
    };
    const leave = (): void => this.#lines.forEach((line) => line.isCeded || this.#tabs.tell(line.address, "left"));
    document.addEventListener("visibilitychange", () => document.hidden || comeBack(), options);
    for (const type of ["online", "offline"]) addEventListener(type, renew, options);
    addEventListener("pagehide", leave, options);
    closed.addEventListener("abort", () => {
      leave();
      this.#lines.forEach((line) => line.close());
    });
  }

  /** That of the match on the table. */
  get line(): Line | undefined {
    return typeof this.#address === "string" ? this.#lines.get(this.#address) : undefined;
  }

  /** Whether the table has an earlier match of that line, whose rematch has begun. */
  get isTableOld(): boolean {
    return this.#isTableOld;
  }

  lineAt(address: string): Line | undefined {
    return this.#lines.get(address);
  }

  /** An embed listens for the matches that are not on its table only while `isListing` them. */
  attend(address: string | null, isListing: boolean): void {
    if (address === this.#address && isListing === this.#isListing) return;
    const { host, matches } = this.#table;
    this.#address = address;
    this.#isListing = isListing;
    this.#watched = isListing || ownsWindow(host) ? watchedIn(matches, isListing) : [];
    this.#isTableAhead = true;
    for (const each of [address ?? [], this.#watched].flat()) void this.#lineTo(each).refresh();
    this.#closeIdleLines();
  }

  followTable(): void {
    this.#isTableAhead = true;
    void this.line?.refresh();
  }

  async rematch(): Promise<void> {
    const { line } = this;
    if (line && this.#isTableOld) this.sitAt(line);
    else await line?.wishRematch();
  }

  /** Each of these three gives what has gone wrong, if anything has. */
  invite(options: GameOptions, side: Side, choices: Choices): Promise<Mishap | undefined> {
    return this.#begin(() => RemoteMatch.invite(options, side, choices));
  }

  join(link: string, choices: Choices): Promise<Mishap | undefined> {
    return this.#begin(() => RemoteMatch.join(link, choices));
  }

  /** An invitation that is new to this browser is given back, for the player to agree to. */
  async openLink(text: string): Promise<Proposal | Mishap | undefined> {
    try {
      const { address, proposal } = inspect(text);
      const line = await this.#open(address);
      if (line.mishap === "elsewhere") return proposal ?? "unknown";
      if (!line.report) return line.mishap;
      // First to the table as it was left, so that the friend's turn is seen being played.
      this.sitAt(line);
      await line.receive(text);
      return undefined;
    } catch (error) {
      return mishapOf(error);
    }
  }

  /** Throws the secrets away, once no stored match needs them. */
  async forget(address: string): Promise<void> {
    if (this.#table.matches.all().some((slot) => summarize(slot.text)?.address === address)) return;
    this.#lines.get(address)?.close();
    this.#lines.delete(address);
    await this.#vault.update(address, () => null).catch(() => {});
    this.#tabs.tell(address, "changed");
  }

  async #begin(make: () => RemoteMatch): Promise<Mishap | undefined> {
    try {
      const post = make();
      const [{ address }, bytes] = [post.report(), post.store()];
      post.free();
      // Another tab may have joined a moment ago.
      await this.#vault.update(address, (stored) => (stored ? undefined : bytes));
      const line = await this.#open(address);
      this.sitAt(line);
      return line.mishap;
    } catch (error) {
      return mishapOf(error);
    }
  }

  async #open(address: string): Promise<Line> {
    const line = this.#lineTo((this.#opening = address));
    await line.refresh();
    return line;
  }

  /** Puts the line's match on the table. */
  sitAt(line: Line): void {
    const { matches, send } = this.#table;
    const slot = this.slotOf(line);
    const record = slot?.text ?? line.record();
    send((app) => {
      if (slot && matches.isInPlay(slot.id)) return app.returnToMatch();
      // The match that it takes the place of stays stored, so there is nothing to ask.
      const key = record && app.open(record, !matches.isFailing);
      if (slot && key) matches.adopt(key, slot);
    });
  }

  slotOf({ report, address }: Line): Slot | undefined {
    const isOurs = ({ text }: Slot): boolean =>
      text.includes(report?.seed ?? "") && summarize(text)?.address === address;
    return report && this.#table.matches.all().find(isOurs);
  }

  #lineTo(address: string): Line {
    const known = this.#lines.get(address);
    if (known) return known;
    const line = new Line(address, this.#vault, this.#owner);
    this.#lines.set(address, line);
    if (!document.hidden) this.#takeOver(line);
    return line;
  }

  #takeOver(line: Line): void {
    line.cede(false);
    this.#tabs.tell(line.address, "taken");
  }

  /** One whose last turn no relay has taken stays open until one has. */
  #closeIdleLines(): void {
    for (const [address, line] of this.#lines) {
      const isWanted = [this.#address, this.#opening, ...this.#watched].includes(address);
      if (isWanted || (line.report?.delivery === "unsent" && line.relays.length)) continue;
      line.close();
      this.#lines.delete(address);
    }
  }

  readonly #owner: Owner = {
    recordOf: (line) => (line === this.line ? this.#table.reports.record() : this.slotOf(line)?.text),
    onChange: (line, before, isStored) => {
      if (isStored) this.#tabs.tell(line.address, "changed");
      if (line === this.line && line.report) this.#tellTable(line, line.report, before);
      if (line.report && line.report.edition !== before?.edition) this.#herald.announce(line, line.report, before);
      this.#closeIdleLines();
      this.#herald.redraw();
    },
    onArrival: (line, { trouble, saying }) => {
      if (line !== this.line) return;
      // One that ends the match stays in its status.
      if (trouble && trouble !== line.mishap) this.#herald.complain(trouble);
      if (saying) this.#herald.quote(saying);
    },
    onStanding: () => this.#herald.redraw(),
  };

  #tellTable(line: Line, report: Report, before: Report | undefined): void {
    if (this.#opening === line.address) this.#opening = undefined;
    if (before && before.seed !== report.seed) return this.sitAt(line);
    if (report.edition === before?.edition && !this.#isTableAhead) return;
    this.#isTableAhead = false;
    const record = line.record();
    if (record) this.#isTableOld = !this.#table.send((app) => app.hear(record));
  }
}
