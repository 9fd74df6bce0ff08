// The matches kept on this device, and what they add up to.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { glanceAt } from "#table-wasm";
import { type Fault, type Glance, LEVELS } from "../generated/table.js";
import { download } from "../services/files.js";
import type { Slot } from "../storage/matches.js";
import type { AllWords } from "../strings/index.js";
import { nameOf } from "../strings/phrases.js";
import { Chart } from "../ui/chart.js";
import { Grid } from "../ui/displays.js";
import { Frame } from "../ui/frame.js";
import { IconButton } from "../ui/icon.js";
import { ErrorLine } from "../ui/inputs.js";

const PAGE = 30;
const DATE = { day: "numeric", month: "short", year: "numeric" } as const;

interface Props {
  words: AllWords;
  slots: Slot[];
  onOpen: (slot: Slot) => Fault | undefined;
  onDelete: (slot: Slot) => void;
}

export function History({ words, slots, onOpen, onDelete }: Props): JSX.Element {
  const [shown, show] = useState(PAGE);
  const [fault, setFault] = useState<Fault>();
  const all = slots.map((slot) => ({ slot, glance: glanceAt(slot.text ?? "") }));
  // Unreadable ones first, where they are seen.
  all.sort((a, b) => (b.glance?.started ?? Number.MAX_VALUE) - (a.glance?.started ?? Number.MAX_VALUE));
  return (
    <Frame kind="history" title={words.matches}>
      <Results words={words} counted={all.flatMap(({ glance }) => (glance?.counted ? glance : []))} />
      <ErrorLine words={words} message={words.unreadable} fault={fault} />
      <ul class="matches">
        {all.slice(0, shown).map(({ slot, glance }) => (
          <li key={slot.id}>
            <button class="row" name="open" onClick={() => setFault(onOpen(slot))}>
              {glance ? <Description words={words} glance={glance} /> : <span>{words.unreadable}</span>}
            </button>
            <IconButton
              icon="save"
              label={words.export}
              onClick={() => download(slot.text ?? "", glance?.started ?? Date.now(), "json")}
            />
            <IconButton icon="bin" label={words.delete} onClick={() => onDelete(slot)} />
          </li>
        ))}
      </ul>
      {all.length > shown && <button onClick={() => show(shown + PAGE)}>{words.older}</button>}
      <p class="quiet">{words.noMatches}</p>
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

function Description({ words, glance }: { words: AllWords; glance: Glance }): JSX.Element {
  const { names, scores, variant, started, isOver, pr } = glance;
  const date = new Date(started).toLocaleDateString(`${words.code}-u-nu-latn`, DATE);
  const facts = [words.variants[variant], date, !isOver && words.unfinished, pr !== null && `PR ${pr.toFixed(1)}`];
  return (
    <span>
      {names.map((name, index) => `${nameOf(words, name)} ${scores[index]}`).join(" · ")}
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </span>
  );
}
