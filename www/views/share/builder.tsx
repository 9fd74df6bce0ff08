// Makes an embed, for the share sheet and for demo.html. A snippet is offered only once its own preview has started.

import type { ComponentChildren, JSX } from "preact";
import { LONGEST_NOTE } from "../../generated/app.js";
import { CHOICES, type Settings } from "../../platform/storage/settings.js";
import { LANGUAGE_CODES, LANGUAGES } from "../../strings/index.js";
import { shareWords } from "../../strings/share.js";
import { Choices, TextArea, TextField } from "../widgets/inputs.js";
import { choiceIn } from "./choice-in.js";
import type { Draft } from "./draft.js";
import { selectsOf } from "./draft-select.js";
import { answerOf, commentChange, commentsOf, embedOf, nameOfTurn, type Subject } from "./embed.js";
import { usePreview } from "./preview.js";
import { SnippetBox } from "./snippet-box.js";
import { type Mode, snippetOf, WAYS } from "./snippet.js";
import type { ShareWords } from "./words.js";

interface Props {
  words: ShareWords;
  /** The full page's address. */
  page: URL;
  modes: readonly Mode[];
  mode: Mode;
  onMode: (mode: Mode) => void;
  /** A text says why there is nothing to show. */
  subject: Subject | string;
  drafts: Record<"choices" | "position" | "match", Draft>;
  /** The looks that hold until the author chooses others. */
  defaults: Pick<Settings, "board" | "theme">;
  /** The controls that choose the subject, where that is not given. */
  children?: ComponentChildren;
  /** What stands above the preview. */
  editor?: ComponentChildren;
}

export function Builder({
  words,
  page,
  modes,
  mode,
  onMode,
  drafts,
  defaults,
  children,
  editor,
  ...props
}: Props): JSX.Element {
  const [subject, whyNone] = typeof props.subject === "string" ? [undefined, props.subject] : [props.subject];
  const [chosen, texts] = [drafts.choices.values, { position: drafts.position.values, match: drafts.match.values }];
  const way = choiceIn(WAYS, chosen.way, WAYS[0]);
  const lang = choiceIn(LANGUAGE_CODES, chosen.lang, words.code);
  const board = choiceIn(CHOICES.board, chosen.board, defaults.board);
  const theme = choiceIn(CHOICES.theme, chosen.theme, defaults.theme);
  const looks = { lang, ...(board !== CHOICES.board[0] && { board }), ...(theme !== CHOICES.theme[0] && { theme }) };
  const embed = subject && embedOf(mode, subject, texts, looks);
  const { preview, isReady, problem, turn } = usePreview(words, embed, subject?.firstDecision);
  const title = `${LANGUAGES[lang].title}: ${shareWords(lang).embedModes[mode]}`;

  const select = selectsOf(drafts.choices);
  return (
    <div class="share-tab builder" data-mode={mode}>
      <div class="subject">
        <Choices name="mode" label={words.whatToShow} all={modes} value={mode} onChange={onMode}>
          {(each) => words.embedModes[each]}
        </Choices>
        {children}
      </div>
      <div class="boards">
        {editor}
        {preview}
      </div>
      <div class="controls">
        {(mode === "diagram" || mode === "quiz") && (
          <TextField
            name="answer"
            label={mode === "quiz" ? words.quizAnswer : words.diagramAnswer}
            value={answerOf(mode, subject, texts)}
            onChange={(answer) => drafts.position.change({ answer })}
          />
        )}
        {mode === "quiz" && (
          <Comment
            label={words.quizComment}
            text={texts.position.comment}
            onChange={(comment) => drafts.position.change({ comment })}
          />
        )}
        {mode === "replay" && embed && turn && (
          <Comment
            label={words.turnComment(turn.game, turn.turn)}
            text={commentsOf(subject, texts)[nameOfTurn(turn)]}
            onChange={(text) => drafts.match.change(commentChange(subject, turn, text))}
          />
        )}
        <details>
          <summary>{words.more}</summary>
          <div class="fields">
            {select("board", words.board, CHOICES.board, board, (each) => words.boards[each])}
            {select("theme", words.theme, CHOICES.theme, theme, (each) => words.themes[each])}
            {select("lang", words.language, LANGUAGE_CODES, lang, (each) => LANGUAGES[each].name)}
            {select("way", words.embedBy, WAYS, way, (each) => words.embedWays[each])}
          </div>
        </details>
      </div>
      <SnippetBox
        words={words}
        snippet={embed && isReady ? snippetOf(embed, way, page, title) : ""}
        isLink={way === "link"}
        problem={whyNone ?? problem}
      />
    </div>
  );
}

function Comment({
  text = "",
  ...props
}: {
  label: string;
  text?: string;
  onChange: (text: string) => void;
}): JSX.Element {
  return <TextArea name="comment" rows={3} maxLength={LONGEST_NOTE} value={text} {...props} />;
}
