// Joins the correspondences to the table: it opens a line for each match that needs one, and passes the news both ways.

import { RemoteMatch, inspect } from "#extras-wasm";
import type { Choices, GameOptions, Proposal, Report, ChatPhrase, Side } from "../../generated/remote.js";
import type { AppLink, StoredMatch } from "./app-link.js";
import { Channel, type ChannelError, errorOf, type Owner } from "./channel.js";
import { Tabs } from "./tabs.js";
import { DEVICE_KEY_STORE, memoryKeyStore, type KeyStore } from "./key-store.js";

/** What the office has to tell the player. */
export interface RemoteListener {
  redraw(): void;
  showError(error: ChannelError): void;
  showPhrase(phrase: ChatPhrase): void;
  /** A match has moved on, or has just been looked at. */
  announce(channel: Channel, report: Report, before: Report | undefined): void;
}

export class RemoteMatches {
  readonly #app: AppLink;
  readonly #ownsWindow: boolean;
  readonly #listener: RemoteListener;
  readonly #keyStore: KeyStore;
  readonly #channels = new Map<string, Channel>();
  readonly #tabs: Tabs;
  readonly #closed: AbortSignal;
  /** Of the match in play, of the others that are listened for, and of one that a link is about to open. */
  #address: string | null | undefined;
  #watched: string[] = [];
  #opening: string | undefined;
  /** Whether the table has changed since it was last told the match. */
  #isTableAhead = false;
  #isTableOld = false;
  #isListing = false;

  constructor(app: AppLink, ownsWindow: boolean, listener: RemoteListener, closed: AbortSignal) {
    this.#app = app;
    this.#ownsWindow = ownsWindow;
    this.#listener = listener;
    this.#closed = closed;
    this.#keyStore = app.isStoring ? DEVICE_KEY_STORE : memoryKeyStore();
    this.#tabs = new Tabs(({ address, news }) => {
      const channel = this.#channels.get(address);
      if (news === "changed") void channel?.refresh();
      else channel?.setInOtherTab(news === "taken" && document.hidden);
    }, closed);
    const options = { signal: closed };
    // A socket can hang without closing while a phone is on another app or another network.
    const renew = (): void => this.#channels.forEach((channel) => channel.relays.forEach((relay) => relay.renew()));
    const comeBack = (): void => {
      renew();
      this.#channels.forEach((channel) => this.#takeOver(channel));
    };
    const leave = (): void =>
      this.#channels.forEach((channel) => channel.isInOtherTab || this.#tabs.tell(channel.address, "left"));
    document.addEventListener("visibilitychange", () => document.hidden || comeBack(), options);
    for (const type of ["online", "offline"]) addEventListener(type, renew, options);
    addEventListener("pagehide", leave, options);
    closed.addEventListener("abort", () => {
      leave();
      this.#channels.forEach((channel) => channel.close());
    });
  }

  /** That of the match on the table. */
  get channel(): Channel | undefined {
    return typeof this.#address === "string" ? this.#channels.get(this.#address) : undefined;
  }

  /** Whether the table has an earlier match of that line, whose rematch has begun. */
  get isTableOld(): boolean {
    return this.#isTableOld;
  }

  channelAt(address: string): Channel | undefined {
    return this.#channels.get(address);
  }

  /** An embed listens for the matches that are not on its table only while `isListing` them. */
  attend(address: string | null, isListing: boolean): void {
    if (address === this.#address && isListing === this.#isListing) return;
    this.#address = address;
    this.#isListing = isListing;
    this.#isTableAhead = true;
    if (address) void this.#channelTo(address).refresh();
    void this.#watch(isListing);
  }

  async #watch(isListing: boolean): Promise<void> {
    const watched = isListing || this.#ownsWindow ? await this.#app.watchedAddresses(isListing) : [];
    if (this.#closed.aborted || isListing !== this.#isListing) return;
    this.#watched = watched;
    for (const address of watched) void this.#channelTo(address).refresh();
    this.#closeIdleChannels();
  }

  followTable(): void {
    this.#isTableAhead = true;
    void this.channel?.refresh();
  }

  async rematch(): Promise<void> {
    const { channel } = this;
    if (channel && this.#isTableOld) await this.openMatch(channel);
    else await channel?.askForRematch();
  }

  /** Each of these three gives what has gone wrong, if anything has. */
  invite(options: GameOptions, side: Side, choices: Choices): Promise<ChannelError | undefined> {
    return this.#begin(() => RemoteMatch.invite(options, side, choices));
  }

  join(link: string, choices: Choices): Promise<ChannelError | undefined> {
    return this.#begin(() => RemoteMatch.join(link, choices));
  }

  /** An invitation that is new to this browser is given back, for the player to agree to. */
  async openLink(text: string): Promise<Proposal | ChannelError | undefined> {
    try {
      const { address, proposal } = inspect(text);
      const channel = await this.#open(address);
      if (channel.error === "otherBrowser") return proposal ?? "unknown";
      if (!channel.report) return channel.error;
      // First to the table as it was left, so that the friend's turn is seen being played.
      await this.openMatch(channel);
      await channel.receive(text);
      return undefined;
    } catch (error) {
      return errorOf(error);
    }
  }

  /** Throws the secrets away, once no stored match needs them. */
  async forget(address: string): Promise<void> {
    if ((await this.#app.storedMatches(address)).length) return;
    this.#channels.get(address)?.close();
    this.#channels.delete(address);
    await this.#keyStore.update(address, () => null).catch(() => {});
    this.#tabs.tell(address, "changed");
  }

  async #begin(make: () => RemoteMatch): Promise<ChannelError | undefined> {
    try {
      const match = make();
      const [{ address }, bytes] = [match.report(), match.store()];
      match.free();
      // Another tab may have joined a moment ago.
      await this.#keyStore.update(address, (stored) => (stored ? undefined : bytes));
      const channel = await this.#open(address);
      await this.openMatch(channel);
      return channel.error;
    } catch (error) {
      return errorOf(error);
    }
  }

  async #open(address: string): Promise<Channel> {
    const channel = this.#channelTo((this.#opening = address));
    await channel.refresh();
    return channel;
  }

  /** Puts the line's match on the table. */
  openMatch(channel: Channel): Promise<void> {
    return channel.enqueue(async () => {
      const stored = await this.storedMatchOf(channel);
      const record = stored?.record ?? channel.record();
      if (record && !this.#closed.aborted) this.#app.openMatch(record, stored?.id);
    });
  }

  async storedMatchOf({ report, address }: Channel): Promise<StoredMatch | undefined> {
    return report && (await this.#app.storedMatches(address)).find(({ record }) => record.includes(report.seed));
  }

  #channelTo(address: string): Channel {
    const known = this.#channels.get(address);
    if (known) return known;
    const channel = new Channel(address, this.#keyStore, this.#owner);
    this.#channels.set(address, channel);
    if (!document.hidden) this.#takeOver(channel);
    return channel;
  }

  #takeOver(channel: Channel): void {
    channel.setInOtherTab(false);
    this.#tabs.tell(channel.address, "taken");
  }

  /** One whose last turn no relay has taken stays open until one has. */
  #closeIdleChannels(): void {
    for (const [address, channel] of this.#channels) {
      const isWanted = [this.#address, this.#opening, ...this.#watched].includes(address);
      if (isWanted || (channel.report?.delivery === "unsent" && channel.relays.length)) continue;
      channel.close();
      this.#channels.delete(address);
    }
  }

  readonly #owner: Owner = {
    recordInPlay: (channel) => (channel === this.channel ? this.#app.recordInPlay() : undefined),
    storedRecord: async (channel) =>
      channel === this.channel ? undefined : (await this.storedMatchOf(channel))?.record,
    onChange: (channel, before, isStored) => {
      if (isStored) this.#tabs.tell(channel.address, "changed");
      if (channel === this.channel && channel.report) this.#tellTable(channel, channel.report, before);
      if (channel.report && channel.report.revision !== before?.revision)
        this.#listener.announce(channel, channel.report, before);
      this.#closeIdleChannels();
      this.#listener.redraw();
    },
    onArrival: (channel, { error, phrase }) => {
      if (channel !== this.channel) return;
      // One that ends the match stays in its status.
      if (error && error !== channel.error) this.#listener.showError(error);
      if (phrase) this.#listener.showPhrase(phrase);
    },
    onStanding: () => this.#listener.redraw(),
  };

  #tellTable(channel: Channel, report: Report, before: Report | undefined): void {
    if (this.#opening === channel.address) this.#opening = undefined;
    if (before && before.seed !== report.seed) return void this.openMatch(channel);
    if (report.revision === before?.revision && !this.#isTableAhead) return;
    this.#isTableAhead = false;
    const record = channel.record();
    if (record) this.#isTableOld = !this.#app.hear(record);
  }
}
