// The script of demo.html: the share sheet's builder of embeds, with controls to choose what it shows.

import { type JSX, render } from "preact";
import { useMemo, useState } from "preact/hooks";
import "#element";
import { loadFonts } from "../../platform/fonts.js";
import { surroundingLanguage } from "../../platform/host.js";
import { type Extras, loadExtras } from "../../platform/load-extras.js";
import { loadAllWords } from "../../platform/words.js";
import { type Language, languageOf, LANGUAGES } from "../../strings/index.js";
import { shareWords } from "../../strings/share.js";
import { choiceIn } from "../../views/share/choice-in.js";
import { Builder } from "../../views/share/builder.js";
import { useDraft } from "../../views/share/draft.js";
import { LiveElement } from "../../views/share/live-element.js";
import type { Mode } from "../../views/share/snippet.js";
import type { ShareWords } from "../../views/share/words.js";
import { LanguageButton } from "../../views/widgets/language.js";
import { SubjectFields } from "./fields.js";
import { matchName, subjectOf } from "./subject.js";

const MODES: Mode[] = ["play", "diagram", "quiz", "replay", "daily"];
const PAGE = new URL("index.html", location.href);

function Demo({ words, extras }: { words: ShareWords; extras: Extras }): JSX.Element {
  const fields = useDraft("demo-fields", true);
  const drafts = {
    choices: useDraft("demo-choices", true),
    position: useDraft("demo-position", true),
    match: useDraft(`demo-match:${matchName(fields.values)}`, true),
  };
  const mode = choiceIn(MODES, drafts.choices.values.mode, "play");
  // Reading the subject replays a whole match, which must not happen at each letter of a comment.
  const subject = useMemo(
    () => subjectOf(mode, fields.values, words, extras),
    [mode, words, JSON.stringify(fields.values)],
  );
  const [editorStart, setEditorStart] = useState<Record<string, string>>();
  // The editor's first event is for the position that it was given, whose typed text must stay.
  const edits = useMemo(() => ({ count: 0 }), [editorStart]);
  const onEditorEvent = (type: string, detail: unknown): void => {
    if (type === "edit" && edits.count++ > 0) fields.change({ edited: JSON.stringify(detail), position: "" });
  };
  const editor = editorStart && (
    <LiveElement
      class="editor"
      attributes={{ ...editorStart, mode: "editor", lang: words.code }}
      onEvent={onEditorEvent}
    />
  );
  const onMode = (mode: Mode): void => {
    // A replay and the daily problem have no position to edit.
    if (mode === "replay" || mode === "daily") setEditorStart(undefined);
    drafts.choices.change({ mode });
  };
  return (
    <main>
      <header>
        <h1>{words.builderTitle}</h1>
        <LanguageButton words={words} onPick={pickLanguage} />
      </header>
      <Builder
        {...{ words, mode, drafts, editor, onMode }}
        page={PAGE}
        modes={MODES}
        subject={subject}
        defaults={{ board: "inlay", theme: "dark" }}
      >
        <SubjectFields
          {...{ words, extras, mode, fields, onMode }}
          isEditing={Boolean(editor)}
          onEdit={setEditorStart}
        />
      </Builder>
    </main>
  );
}

/** The choice goes into the address, so that it outlives a reload. */
function pickLanguage(language: Language): void {
  history.replaceState(null, "", `?lang=${language}`);
  void show(language);
}

async function show(language: Language): Promise<void> {
  const { direction, engineFailed } = LANGUAGES[language];
  Object.assign(document.documentElement, { lang: language, dir: direction });
  void loadFonts(language, true);
  const [words, extras] = await Promise.all([loadAllWords(language), loadExtras().catch(() => undefined)]);
  const demo = extras && <Demo words={{ ...words, ...shareWords(language) }} extras={extras} />;
  render(demo ?? <p role="alert">{engineFailed}</p>, document.body);
}

// Without a choice, the browser's language decides.
document.documentElement.removeAttribute("lang");
void show(languageOf(new URLSearchParams(location.search).get("lang")) ?? surroundingLanguage(document.body));
