// The dialog with the chat phrases, the link and the relays. Until a friend has joined, it shows the invitation to send.

import type { JSX } from "preact";
import { CHAT_PHRASES, type ChatPhrase } from "../../generated/remote.js";
import { Frame } from "../widgets/frame.js";
import { Toggle } from "../widgets/inputs.js";
import { LinkField, Paste, RelaySwitch } from "./controls.js";
import type { Deps } from "./deps.js";
import { statusText } from "./status.js";

export function Chat({ deps }: { deps: Deps }): JSX.Element {
  const { words, settings, remoteMatches, actions, linkTo } = deps;
  const channel = remoteMatches.channel();
  const state = channel?.state;
  const status = <p role="status">{channel && statusText(words, channel)}</p>;
  if (!channel || !state) {
    return (
      <Frame kind="remote" title={words.buttons.chat}>
        {status}
      </Frame>
    );
  }
  const { isInviting, hasOnlyLinks } = state;
  const link = <LinkField words={words} link={linkTo(state.link)} isInvitation={isInviting} isPart />;
  const paste = <Paste words={words} onOpen={(text) => actions.open({ kind: "link", text })} />;
  const relays = state.relays.map((relay) => ({ url: relay.url, note: relay.state && words.relayStates[relay.state] }));
  const relaySwitch = (
    <RelaySwitch
      words={words}
      relays={relays}
      isByLinks={state.isByLinks}
      onChange={(isByLinks) => void remoteMatches.commit(channel.address, { type: "set-by-links", isByLinks })}
    />
  );
  if (isInviting) {
    return (
      <Frame kind="remote" title={words.sendInvitation}>
        <p>{hasOnlyLinks ? words.invitationByLinks : words.invitationLive}</p>
        {link}
        {hasOnlyLinks && paste}
        {relaySwitch}
      </Frame>
    );
  }
  const phrase = (name: ChatPhrase): JSX.Element => (
    <button
      name={name}
      onClick={() => {
        void remoteMatches.commit(channel.address, { type: "say", phrase: name });
        deps.showOwnPhrase(name);
        actions.closeDialogs();
      }}
    >
      {words.chatPhrases[name]}
    </button>
  );
  return (
    <Frame kind="remote" title={words.buttons.chat}>
      <div class="chat-phrases">{CHAT_PHRASES.map(phrase)}</div>
      {hasOnlyLinks && <p class="quiet">{words.phrasesByLinks}</p>}
      <div class="switches">
        <Toggle
          name="phrases"
          label={words.showPhrases}
          value={settings.phrases}
          onChange={(phrases) => actions.changeSettings({ phrases })}
        />
      </div>
      <details class="travel" open={hasOnlyLinks || state.cameByLink}>
        <summary>{words.howTurnsTravel}</summary>
        {status}
        {link}
        {paste}
        {relaySwitch}
      </details>
    </Frame>
  );
}
