// The screens on which a player agrees to a match and to its relays. Nothing connects before their button is pressed.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readRelays } from "#extras-wasm";
import type { Choices, GameOptions, Proposal, RemoteError, Side } from "../../generated/remote.js";
import { FACTS, LONGEST_NAME, type MatchSetup, VARIANTS } from "../../generated/app.js";
import { pageUrl } from "../../platform/host.js";
import { isolated, ltr, roll } from "../../strings/format.js";
import { Checker } from "../widgets/colours.js";
import { Frame } from "../widgets/frame.js";
import { TextField } from "../widgets/inputs.js";
import { Paste, RelaySwitch } from "./controls.js";
import type { Deps } from "./deps.js";
import { SUGGESTED_RELAYS } from "../../platform/remote/suggested-relays.js";

/** Returns the relays in the `relays` attribute: `undefined` if there is no such attribute, and `null` if it is wrong. */
function ownersRelays(host: Element): string[] | null | undefined {
  const allowed = host.getAttribute("relays");
  try {
    return allowed === null ? undefined : readRelays(allowed);
  } catch {
    return null;
  }
}

export function Invite({ deps, rules: { options, players } }: { deps: Deps; rules: MatchSetup }): JSX.Element {
  const { words, remoteMatches, actions } = deps;
  if (!pageUrl(actions.host)) return <ErrorDialog deps={deps} text={words.needsPage} />;
  const allowed = ownersRelays(actions.host);
  const invite = async (choices: Choices): Promise<RemoteError | null> => {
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
      initial={{
        name: players.names[players.side],
        relays: allowed === undefined ? readRelays(SUGGESTED_RELAYS) : (allowed ?? []),
        isByLinks: false,
      }}
      error={allowed === null ? "badRelay" : undefined}
      onAgree={invite}
    />
  );
}

/** The dialog for a link that has been opened or pasted. If the link is for a stored match, opening that match closes it. */
export function OpenedLink({ deps, text }: { deps: Deps; text: string }): JSX.Element {
  const { words, remoteMatches, actions } = deps;
  const [found, setFound] = useState<Proposal | RemoteError | null>();
  const canPlay = Boolean(pageUrl(actions.host));
  useEffect(() => void (canPlay && remoteMatches.openLink(text).then(setFound)), [text]);
  if (!canPlay) return <ErrorDialog deps={deps} text={words.needsPage} />;
  if (!found) return <ErrorDialog deps={deps} text="" />;
  if (typeof found === "string") return <ErrorDialog deps={deps} text={words.remoteErrors[found]} canPaste />;
  const allowed = ownersRelays(actions.host);
  const relays = allowed === undefined ? found.relays : found.relays.filter((relay) => allowed?.includes(relay));
  return (
    <Agreement
      {...{ deps, options: found.options, side: found.side }}
      part="join"
      title={words.invitedBy(found.host && isolated(found.host))}
      initial={{ name: "", relays, isByLinks: found.isByLinks }}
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
  initial: Choices;
  error?: RemoteError;
  onAgree: (choices: Choices) => Promise<RemoteError | null>;
}

function Agreement({ deps, part, title, options, side, initial, onAgree, ...props }: AgreementProps): JSX.Element {
  const { words, app } = deps;
  const [choices, choose] = useState({ ...initial, name: initial.name || app.savedName() });
  const [error, setError] = useState(props.error ?? null);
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

/** Lists all that the host has chosen, so that the guest meets no surprise. */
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
