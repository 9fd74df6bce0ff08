// The screens on which a player agrees to a match and to its relays. Nothing connects before their button is pressed.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readRelays } from "#extras-wasm";
import type { Choices, GameOptions, Proposal, Side } from "../../generated/remote.js";
import { FACTS, LONGEST_NAME, type MatchSetup, VARIANTS } from "../../generated/app.js";
import { pageUrl } from "../../platform/host.js";
import { isolated, ltr, roll } from "../../strings/format.js";
import { Checker } from "../widgets/colours.js";
import { Frame } from "../widgets/frame.js";
import { TextField } from "../widgets/inputs.js";
import { Paste, RelaySwitch } from "./controls.js";
import type { ChannelError } from "../../platform/remote/channel.js";
import type { Deps } from "./deps.js";
import { SUGGESTED_RELAYS } from "../../platform/remote/suggested-relays.js";

/** Those that the site's owner has named, which may be none. `null` if that is not a list of relays. */
function ownersRelays(host: Element): string[] | null | undefined {
  const named = host.getAttribute("relays");
  try {
    return named === null ? undefined : readRelays(named);
  } catch {
    return null;
  }
}

export function Invite({ deps, rules: { options, players } }: { deps: Deps; rules: MatchSetup }): JSX.Element {
  const { words, remoteMatches, actions } = deps;
  if (!pageUrl(actions.host)) return <ErrorDialog deps={deps} text={words.needsPage} />;
  const named = ownersRelays(actions.host);
  const invite = async (choices: Choices): Promise<ChannelError | undefined> => {
    const error = await remoteMatches.invite(options, players.side, choices);
    if (!error) actions.open({ kind: "chat" });
    return error;
  };
  return (
    <Agreement
      {...{ deps, options }}
      part="invite"
      title={words.inviteTitle}
      side={players.side}
      first={{
        name: players.names[players.side],
        relays: named === undefined ? readRelays(SUGGESTED_RELAYS) : (named ?? []),
        isByLinks: false,
      }}
      error={named === null ? "badRelay" : undefined}
      onAgree={invite}
    />
  );
}

/** A link that has been opened or pasted. One for a match that is here needs no screen, and closes this. */
export function OpenedLink({ deps, text }: { deps: Deps; text: string }): JSX.Element {
  const { words, remoteMatches, actions } = deps;
  const [found, setFound] = useState<Proposal | ChannelError>();
  const canPlay = Boolean(pageUrl(actions.host));
  useEffect(() => void (canPlay && remoteMatches.openLink(text).then(setFound)), [text]);
  if (!canPlay) return <ErrorDialog deps={deps} text={words.needsPage} />;
  if (!found) return <ErrorDialog deps={deps} text="" />;
  if (typeof found === "string") return <ErrorDialog deps={deps} text={words.remoteErrors[found]} canPaste />;
  const named = ownersRelays(actions.host);
  const relays = named === undefined ? found.relays : found.relays.filter((relay) => named?.includes(relay));
  return (
    <Agreement
      {...{ deps, options: found.options, side: found.side }}
      part="join"
      title={words.invitedBy(found.host && isolated(found.host))}
      first={{ name: "", relays, isByLinks: found.isByLinks }}
      onAgree={(choices) => remoteMatches.join(text, choices)}
    />
  );
}

function ErrorDialog({ deps, text, canPaste }: { deps: Deps; text: string; canPaste?: boolean }): JSX.Element {
  const { words, actions } = deps;
  const open = (text: string): void => {
    actions.back();
    actions.open({ kind: "link", text });
  };
  return (
    <Frame kind="remote" title={words.inviteTitle}>
      <p role="alert">{text}</p>
      {canPaste && <Paste words={words} onOpen={open} />}
    </Frame>
  );
}

interface AgreementProps {
  deps: Deps;
  part: "invite" | "join";
  title: string;
  options: GameOptions;
  side: Side;
  first: Choices;
  error?: ChannelError;
  onAgree: (choices: Choices) => Promise<ChannelError | undefined>;
}

function Agreement({ deps, part, title, options, side, first, onAgree, ...props }: AgreementProps): JSX.Element {
  const { words, app } = deps;
  const [choices, choose] = useState({ ...first, name: first.name || app.savedName() });
  const [error, setError] = useState(props.error);
  const [isBusy, setBusy] = useState(false);
  const agree = async (): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    app.saveName(choices.name);
    setError(await onAgree(choices));
    setBusy(false);
  };
  const onKeyDown = ({ key, target }: KeyboardEvent): void => {
    if (key === "Enter" && (target as Element).matches("[name=name]")) void agree();
  };
  const footer = (
    <button class="primary" part={part} data-first onClick={() => void agree()}>
      {words[part]}
    </button>
  );
  return (
    <Frame kind="remote" title={title} footer={footer} onKeyDown={onKeyDown}>
      <MatchRules words={words} options={options} side={side} />
      <TextField
        name="name"
        label={words.yourName}
        maxLength={LONGEST_NAME}
        value={choices.name}
        onChange={(name) => choose({ ...choices, name })}
      />
      <RelaySwitch
        words={words}
        relays={choices.relays.map((url) => ({ url }))}
        isByLinks={choices.isByLinks}
        onChange={(isByLinks) => choose({ ...choices, isByLinks })}
      />
      {options.cube && (choices.isByLinks || !choices.relays.length) && <p class="quiet">{words.cubeByLinks}</p>}
      <p class="error" role="alert">
        {error && words.remoteErrors[error]}
      </p>
    </Frame>
  );
}

/** All that the host has chosen, so that the guest meets no surprise. */
function MatchRules({ words, options, side }: { words: Deps["words"]; options: GameOptions; side: Side }): JSX.Element {
  const { variant = VARIANTS[0], matchTo = FACTS[variant].matchLengths[0], score, cubeValue, cubeOwner } = options;
  const rules = [
    options.cube && words.withCube,
    options.triple && words.triple,
    options.playOpening && words.openingPlayed,
    options.winnerStarts && words.winnerStarts,
    options.position && words.fromPosition,
    options.first && words.starts(words.sides[options.first]),
    options.roll && `${words.firstRoll} ${roll([...options.roll])}`,
    score && `${words.sides.white} ${ltr(score.white)}${words.comma}${words.sides.black} ${ltr(score.black)}`,
    options.crawford && words.crawford,
    (cubeValue ?? cubeOwner) && words.cube(cubeValue ?? 1, cubeOwner && words.sides[cubeOwner]),
  ];
  return (
    <div class="match-rules">
      <Checker side={side} />
      <p>
        <b>{`${words.variants[variant]} · ${words.length(matchTo)}`}</b>
        <small>{[words.youPlay(words.sides[side]), ...rules].filter(Boolean).join(" · ")}</small>
      </p>
    </div>
  );
}
