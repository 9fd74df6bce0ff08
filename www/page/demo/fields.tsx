// The controls of demo.html that choose what an embed shows: a game, a position that is typed or edited, or a file.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS, SIDES, VARIANTS } from "../../generated/app.js";
import { faultOf, isRefused } from "../../platform/faults.js";
import { findLink } from "../../platform/links.js";
import type { Extras } from "../../platform/load-extras.js";
import { loadMatches } from "../../platform/load-matches.js";
import { isolated } from "../../strings/format.js";
import { selectsOf } from "../../views/share/draft-select.js";
import type { Draft } from "../../views/share/draft.js";
import type { Mode } from "../../views/share/snippet.js";
import type { ShareWords } from "../../views/share/words.js";
import { TextField, Toggle } from "../../views/widgets/inputs.js";
import { usesField, ownAttributes, positionOf } from "./subject.js";

const OPPONENTS = [...LEVELS.map(String), "human"];

interface Props {
  words: ShareWords;
  extras: Extras;
  mode: Mode;
  fields: Draft;
  onMode: (mode: Mode) => void;
  isEditing: boolean;
  /** Opens the editor on these attributes, or with none closes it. */
  onEdit: (start?: Record<string, string>) => void;
}

export function SubjectFields(props: Props): JSX.Element {
  const { words, extras, mode, fields, isEditing, onEdit } = props;
  const { values, change } = fields;
  const hasPosition = mode !== "replay" && mode !== "daily";
  const isLink = findLink(values.position ?? "") !== undefined;
  let own: Record<string, string> | undefined;
  faultOf(() => (own = ownAttributes(values, extras)));
  const isAsked = (name: string): boolean => hasPosition && !isEditing && usesField(name, own ?? {}, values);

  const text = (name: string, label: string, onChange = (typed: string) => change({ [name]: typed })): JSX.Element => (
    <TextField {...{ name, label, onChange }} value={values[name] ?? ""} />
  );
  const select = selectsOf(fields);
  const typePosition = (position: string): void => {
    onEdit();
    change({ position, edited: "" });
  };
  const toggleEditor = (): void => {
    let start: Record<string, string> | undefined;
    faultOf(() => (start = positionOf(values, extras)));
    onEdit(isEditing ? undefined : { "match-to": "0", ...start });
  };
  return (
    <>
      <div class="fields">
        {(mode === "daily" || (hasPosition && !isEditing && !values.edited && !isLink)) &&
          select("variant", words.game, VARIANTS, VARIANTS[0], (each) => words.variants[each])}
        {hasPosition && !isLink && select("side", words.readersColour, SIDES, "white", (each) => words.sides[each])}
        {hasPosition && text("position", words.positionField, typePosition)}
        {isAsked("roll") && text("roll", words.itsRoll)}
        {isAsked("match-to") && text("matchTo", words.matchLength)}
        {mode === "play" && (
          <>
            {select(
              "opponent",
              words.opponent,
              OPPONENTS,
              "3",
              (each) => words.regulars[Number(each)] ?? words.ways.human,
            )}
            {!values.isUnsaved && text("key", words.storageKey)}
            <Toggle
              name="saves"
              label={words.keepsMatch}
              value={!values.isUnsaved}
              onChange={(saves) => change({ isUnsaved: saves ? "" : "true" })}
            />
          </>
        )}
      </div>
      {mode !== "daily" && <FileField {...props} />}
      {mode === "replay" && text("src", words.fileAddress)}
      {hasPosition && (
        <button name="editor" onClick={toggleEditor}>
          {isEditing ? words.closeEditor : words.editor}
        </button>
      )}
    </>
  );
}

/** Takes a match for a replay, or a position. */
function FileField({ words, mode, fields, onMode, onEdit }: Props): JSX.Element {
  const [problem, setProblem] = useState("");
  const read = async (file: File): Promise<void> => {
    const matches = await loadMatches();
    const contents = new matches.Import().addFile(await matches.readFile(file), words.code, {});
    if (contents.type === "match") {
      fields.change({ record: contents.record, fileName: file.name, src: "" });
      onMode("replay");
    } else if (contents.type === "position") {
      fields.change({ edited: JSON.stringify(contents.attributes), position: "" });
      if (mode === "replay") onMode("diagram");
    }
    setProblem(contents.type === "match" || contents.type === "position" ? "" : words.missing.oneMatch);
    onEdit();
  };
  const explain = (error: unknown): void =>
    setProblem(isRefused(error) && error.fault ? words.fault(error.fault) : words.notFetched);
  return (
    <div>
      <label class="field">
        {words.fromFile}
        <input
          name="file"
          type="file"
          onChange={({ currentTarget: { files } }) => files?.[0] && void read(files[0]).catch(explain)}
        />
      </label>
      {mode === "replay" && fields.values.fileName && (
        <p class="quiet">{words.chosenFile(isolated(fields.values.fileName))}</p>
      )}
      <p class="error" role="alert">
        {problem || undefined}
      </p>
    </div>
  );
}
