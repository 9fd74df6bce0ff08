// The matches kept on this device, and what they add up to.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { glanceAt, writeArchive } from "#table-wasm";
import { type Fault, type Glance, LEVELS } from "../generated/table.js";
import { download } from "../services/files.js";
import type { Slot } from "../storage/matches.js";
import { ltr } from "../strings/format.js";
import type { AllWords } from "../strings/index.js";
import { nameOf } from "../strings/phrases.js";
import { Chart } from "../ui/chart.js";
import { Grid, Row } from "../ui/displays.js";
import { FileOpener, type Opening } from "../ui/file-opener.js";
import { Frame } from "../ui/frame.js";
import { IconButton } from "../ui/icon.js";
import { ErrorLine } from "../ui/inputs.js";

const PAGE = 30;
const TIME = { day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit" } as const;

interface Props {
  words: AllWords;
  slots: Slot[];
  /** The match in play, if storage has refused it. */
  unsaved: string | undefined;
  isInPlay: (id: string) => boolean;
  onOpen: (id: string) => Fault | undefined;
  onDelete: (id: string) => void;
  onOpenFile: (text: string) => Opening;
}

export function History({ words, slots, unsaved, isInPlay, onOpen, onDelete, onOpenFile }: Props): JSX.Element {
  const [shown, show] = useState(PAGE);
  const [fault, setFault] = useState<Fault>();
  const all = slots.map((slot) => ({ ...slot, glance: glanceAt(slot.text) }));
  // Unreadable ones first, where they are seen.
  all.sort((a, b) => (b.glance?.lastPlayed ?? Number.MAX_VALUE) - (a.glance?.lastPlayed ?? Number.MAX_VALUE));
  const counted = new Map(all.flatMap(({ glance }) => (glance?.counted ? [[glance.counted.identity, glance]] : [])));
  const records = [unsaved ?? [], all.map(({ text }) => text)].flat();
  const exportAll = (): void => download(writeArchive(records), Date.now(), "json", "shesh-besh-matches");
  return (
    <Frame kind="history" title={words.matches}>
      <Results words={words} counted={[...counted.values()]} />
      <ErrorLine words={words} message={words.unreadable} fault={fault} />
      <ul class="matches">
        {all.slice(0, shown).map(({ id, text, glance }) => (
          <li key={id}>
            <button class="row" name="open" aria-current={isInPlay(id)} onClick={() => setFault(onOpen(id))}>
              {glance ? (
                <Description words={words} glance={glance} isInPlay={isInPlay(id)} />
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
      <p class="quiet">{words.keptHere}</p>
      <FileOpener words={words} label={words.importAll} onOpen={onOpenFile}>
        <Row name="export-all" icon="save" label={words.exportAll} onClick={records.length > 0 && exportAll} />
      </FileOpener>
    </Frame>
  );
}

/** `counted` has the newest first. */
function Results({ words, counted }: { words: AllWords; counted: Glance[] }): JSX.Element {
  const rows = LEVELS.flatMap((level) => {
    const played = counted.filter((glance) => glance.counted?.level === level);
    const won = played.filter((glance) => glance.counted?.isWon).length;
    return played.length ? [[nameOf(words, { type: "computer", level }), won, played.length - won]] : [];
  });
  const ratings = counted.flatMap(({ pr }) => pr ?? []).reverse();
  const ceiling = Math.max(1, ...ratings);
  const latest = ratings.slice(-PAGE).map((pr) => pr.toFixed(1));
  const label = `${words.prOverTime}: ${latest.join(words.comma)}`;
  return (
    <>
      {rows.length > 0 && <h3>{words.byLevel}</h3>}
      {rows.length > 0 && <Grid head={[words.level, words.won, words.lost]} rows={rows} />}
      {ratings.length > 1 && <h3>{words.prOverTime}</h3>}
      {ratings.length > 1 && (
        <Chart values={ratings.map((pr) => pr / ceiling)} dotted={[...ratings.keys()]} label={label} />
      )}
    </>
  );
}

function Description({ words, glance, isInPlay }: { words: AllWords; glance: Glance; isInPlay: boolean }): JSX.Element {
  const { names, scores, variant, lastPlayed, turns, isOver, isFromFile, pr } = glance;
  const facts = [
    isInPlay && words.onTheBoard,
    words.variants[variant],
    new Date(lastPlayed).toLocaleString(`${words.code}-u-nu-latn`, TIME),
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
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </span>
  );
}
