// The part for those who study: the review in detail, and the position editor.

import type { JSX } from "preact";
import type { Editor } from "#extras-wasm";
import type { View } from "../../generated/app.js";
import type { AllWords } from "../../strings/index.js";
import { studyWords } from "../../strings/study.js";
import { ReviewDetails } from "./details.js";
import { EditorPanel } from "./editor.js";
import type { StudyActions } from "./means.js";

export { default as css } from "#study-styles";

interface Props {
  words: AllWords;
  view: View;
  editor: Editor | undefined;
  actions: StudyActions;
}

export function Study({ view, editor, actions, ...props }: Props): JSX.Element | null {
  const words = { ...props.words, ...studyWords(props.words.code) };
  if (view.details) return <ReviewDetails words={words} view={view} details={view.details} send={actions.send} />;
  return view.mode === "editor" && editor ? (
    <EditorPanel words={words} editor={editor} isAlone={view.isAlone} actions={actions} />
  ) : null;
}
