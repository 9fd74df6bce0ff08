// The café's phrases, and how the turns travel. Until a friend has joined, it is the invitation to send.

import type { JSX } from "preact";
import { CHAT_PHRASES } from "../../generated/remote.js";
import { Frame } from "../widgets/frame.js";
import { Toggle } from "../widgets/inputs.js";
import { LinkField, Paste, RelaySwitch } from "./controls.js";
import type { Deps } from "./deps.js";
import { isCutOff, statusOf } from "./status.js";

export function Chat({ deps }: { deps: Deps }): JSX.Element {
  const { words, settings, remoteMatches, actions, linkTo } = deps;
  const { channel } = remoteMatches;
  const report = channel?.report;
  const isInviting = report?.awaits === "guest";
  const status = <p role="status">{channel && statusOf(words, channel)}</p>;
  if (!channel || !report) {
    return (
      <Frame kind="remote" title={words.buttons.chat}>
        {status}
      </Frame>
    );
  }
  const link = <LinkField words={words} link={linkTo(report.link)} isInvitation={isInviting} isPart />;
  const paste = <Paste words={words} onOpen={(text) => actions.open({ kind: "link", text })} />;
  const relays = report.relays.map((url) => {
    const standing = channel.relays.find((relay) => relay.url === url)?.standing;
    return { url, note: standing && words.relayStates[standing] };
  });
  const relaySwitch = (
    <RelaySwitch
      words={words}
      relays={relays}
      isByLinks={report.isByLinks}
      onChange={(isOn) => void channel.setByLinks(isOn)}
    />
  );
  const isByHand = report.isByLinks || isCutOff(channel);
  if (isInviting) {
    return (
      <Frame kind="remote" title={words.sendInvitation}>
        <p>{isByHand ? words.invitationByLinks : words.invitationLive}</p>
        {link}
        {isByHand && paste}
        {relaySwitch}
      </Frame>
    );
  }
  const phrase = (name: (typeof CHAT_PHRASES)[number]): JSX.Element => (
    <button
      name={name}
      onClick={() => {
        deps.say(name);
        actions.closeDialogs();
      }}
    >
      {words.chatPhrases[name]}
    </button>
  );
  return (
    <Frame kind="remote" title={words.buttons.chat}>
      <div class="chat-phrases">{CHAT_PHRASES.map(phrase)}</div>
      {isByHand && <p class="quiet">{words.phrasesByLinks}</p>}
      <div class="switches">
        <Toggle
          name="phrases"
          label={words.showPhrases}
          value={settings.phrases}
          onChange={(phrases) => actions.changeSettings({ phrases })}
        />
      </div>
      <details class="travel" open={isByHand || report.cameByLink}>
        <summary>{words.howTurnsTravel}</summary>
        {status}
        {link}
        {paste}
        {relaySwitch}
      </details>
    </Frame>
  );
}
