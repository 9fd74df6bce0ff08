// The link to send, the field to paste one into, and the switch for the relays.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shareOrCopy } from "../../platform/sharing.js";
import type { Deps } from "./deps.js";
import { Icon } from "../widgets/icon.js";
import { TextArea, Toggle } from "../widgets/inputs.js";

interface LinkProps {
  words: Deps["words"];
  link: string;
  isInvitation: boolean;
  /** Whether this field is the element's part `link`, which only one can be at a time. */
  isPart: boolean;
  children?: JSX.Element;
}

export function LinkField({ words, link, isInvitation, isPart, children }: LinkProps): JSX.Element {
  const [shared, setShared] = useState<{ link: string; outcome: Awaited<ReturnType<typeof shareOrCopy>> }>();
  const outcome = shared?.link === link ? shared.outcome : undefined;
  const share = async (button: Element): Promise<void> => {
    const outcome = await shareOrCopy(isInvitation ? words.comePlay : words.yourTurnNow, link);
    if (outcome === "refused") button.parentElement?.querySelector("input")?.select();
    setShared({ link, outcome });
  };
  return (
    <div class="link">
      <input
        part={isPart ? "link" : undefined}
        aria-label={words.link}
        dir="ltr"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button class="primary" name="send-link" data-first onClick={(event) => void share(event.currentTarget)}>
        <Icon name={outcome === "copied" || outcome === "shared" ? "tick" : "share"} />
        <span role="status">
          {outcome === "copied" ? words.copied : outcome === "refused" ? words.copyIt : words.send}
        </span>
      </button>
      {children}
    </div>
  );
}

/** An installed game shares no storage with the browser in which links open, so its player pastes them. */
export function Paste({ words, onOpen }: { words: Deps["words"]; onOpen: (text: string) => void }): JSX.Element {
  const [text, setText] = useState("");
  return (
    <div class="paste">
      <TextArea name="pasted-link" label={words.pasteLink} placeholder="" value={text} onChange={setText} />
      {text.trim() && (
        <button class="primary" name="open-link" onClick={() => onOpen(text)}>
          {words.open}
        </button>
      )}
    </div>
  );
}

interface RelaySwitchProps {
  words: Deps["words"];
  relays: { url: string; note?: string | null }[];
  isByLinks: boolean;
  onChange: (isByLinks: boolean) => void;
}

/** The relays are named wherever they can be turned on. */
export function RelaySwitch({ words, relays, isByLinks, onChange }: RelaySwitchProps): JSX.Element {
  if (!relays.length) return <p class="quiet">{words.linksAlone}</p>;
  return (
    <div class="switches relay-switch">
      <Toggle name="live" label={words.live} value={!isByLinks} onChange={(isLive) => onChange(!isLive)} />
      <div>
        <ul class="relays">
          {relays.map(({ url, note }) => (
            <li key={url}>
              <bdi dir="ltr">{url.replace(/^wss:\/\//, "")}</bdi>
              {note && <small>{note}</small>}
            </li>
          ))}
        </ul>
        <p class="quiet">{isByLinks ? words.linksAlone : words.relaysSee}</p>
      </div>
    </div>
  );
}
