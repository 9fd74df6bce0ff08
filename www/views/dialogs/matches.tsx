// The matches kept on this device, and what they add up to.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { summarize } from "#app-wasm";
import { type Fault, type MatchSummary, LEVELS } from "../../generated/app.js";
import { download } from "../../platform/files.js";
import type { Slot } from "../../platform/storage/matches.js";
import { dateIn } from "../../strings/dates.js";
import { ltr } from "../../strings/format.js";
import type { AllWords } from "../../strings/index.js";
import { nameOf } from "../../strings/phrases.js";
import { Grid, Row } from "../widgets/displays.js";
import { FileOpener, type Opening, Outcome } from "../widgets/file-opener.js";
import { Frame } from "../widgets/frame.js";
import { IconButton } from "../widgets/icon.js";
import { ErrorLine } from "../widgets/inputs.js";
import { ProgressGraph } from "../widgets/progress-graph.js";

const PAGE = 30;

interface Props {
  words: AllWords;
  slots: Slot[];
  /** The match in play, if storage has refused it. */
  unsaved: string | undefined;
  /** Matches and the journal, as one file. */
  archive: (records: string[]) => string;
  isInPlay: (id: string) => boolean;
  /** The latest word on a match with a distant friend, once it has been asked for by `onListRemote`. */
  summaryOf: (record: string, glance: MatchSummary) => string | undefined;
  onListRemote: () => void;
  onOpen: (id: string) => Fault | undefined;
  onDelete: (id: string) => void;
  onOpenFile: (file: Blob) => Promise<Opening>;
}

export function MatchesDialog({
  words,
  slots,
  unsaved,
  archive,
  isInPlay,
  summaryOf,
  onListRemote,
  onOpen,
  onDelete,
  onOpenFile,
}: Props): JSX.Element {
  const [shown, show] = useState(PAGE);
  const [fault, setFault] = useState<Fault>();
  const [opening, setOpening] = useState<Opening>({});
  const all = slots.map((slot) => ({ ...slot, glance: summarize(slot.text) }));
  // Unreadable ones first, where they are seen.
  all.sort((a, b) => (b.glance?.lastPlayed ?? Number.MAX_VALUE) - (a.glance?.lastPlayed ?? Number.MAX_VALUE));
  const counted = new Map(all.flatMap(({ glance }) => (glance?.counted ? [[glance.counted.identity, glance]] : [])));
  const remote = all.flatMap(({ glance }) => (glance?.address ? glance : []));
  useEffect(() => void (remote.length && onListRemote()), []);
  const turnIn = ({ address, isOver, awaitsFriend, names }: MatchSummary): string | undefined =>
    address && !isOver ? words.turn(awaitsFriend ? nameOf(words, names[1]) : undefined) : undefined;
  const records = [unsaved ?? [], all.map(({ text }) => text)].flat();
  const exportAll = (): void => download(archive(records), Date.now(), "json", "shesh-besh-matches");
  return (
    <Frame kind="history" title={words.matches}>
      <Results words={words} counted={[...counted.values()]} />
      <ErrorLine words={words} message={words.unreadable} fault={fault} />
      <ul class="matches">
        {all.slice(0, shown).map(({ id, text, glance }) => (
          <li key={id}>
            <button class="row" name="open" aria-current={isInPlay(id)} onClick={() => setFault(onOpen(id))}>
              {glance ? (
                <Description
                  words={words}
                  glance={glance}
                  turn={summaryOf(text, glance) ?? turnIn(glance)}
                  isInPlay={isInPlay(id)}
                />
              ) : (
                <span>{words.unreadable}</span>
              )}
            </button>
            <IconButton
              icon="save"
              label={words.export}
              onClick={() => download(text, glance?.started ?? Date.now(), "json")}
            />
            <IconButton icon="bin" name={`delete ${id}`} label={words.delete} onClick={() => onDelete(id)} />
          </li>
        ))}
      </ul>
      {all.length > shown && <button onClick={() => show(shown + PAGE)}>{words.older}</button>}
      <p class="quiet">
        {words.storedHere} {remote.some(({ isOver }) => !isOver) && words.remoteOnlyHere}
      </p>
      <div class="rows">
        <Row name="export-all" icon="save" label={words.exportAll} onClick={exportAll} />
        <FileOpener label={words.importAll} onPick={(file) => void onOpenFile(file).then(setOpening)} />
      </div>
      <Outcome words={words} message={words.badFile} opening={opening} />
    </Frame>
  );
}

/** `counted` has the newest first. */
function Results({ words, counted }: { words: AllWords; counted: MatchSummary[] }): JSX.Element {
  const rows = LEVELS.flatMap((level) => {
    const played = counted.filter((glance) => glance.counted?.level === level);
    const won = played.filter((glance) => glance.counted?.isWon).length;
    return played.length ? [[nameOf(words, { type: "computer", level }), won, played.length - won]] : [];
  });
  return (
    <>
      {rows.length > 0 && <h3>{words.byLevel}</h3>}
      {rows.length > 0 && <Grid head={[words.level, words.won, words.lost]} rows={rows} />}
      <ProgressGraph words={words} counted={counted} />
    </>
  );
}

function Description(props: { words: AllWords; glance: MatchSummary; turn?: string; isInPlay: boolean }): JSX.Element {
  const { words, glance, turn, isInPlay } = props;
  const { names, scores, variant, lastPlayed, turns, isOver, isFromFile, pr } = glance;
  const facts = [
    isInPlay && words.onTheBoard,
    words.variants[variant],
    dateIn(words, lastPlayed, { hour: "numeric", minute: "2-digit" }),
    !isOver && words.unfinished(turns + 1),
    isFromFile && words.fromFile,
    pr !== null && ltr(`PR ${pr.toFixed(1)}`),
  ];
  return (
    <span>
      {names.map((name, index) => [
        index > 0 && " · ",
        <span class="entrant">{`${nameOf(words, name)} ${scores[index]}`}</span>,
      ])}
      {turn && <small class="verdict">{turn}</small>}
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </span>
  );
}
