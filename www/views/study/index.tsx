// The part for those who study: the review in detail, and the position editor.

import type { JSX } from "preact";
import type { View } from "../../generated/app.js";
import type { AllWords } from "../../strings/index.js";
import { studyWords } from "../../strings/study.js";
import { ReviewDetails } from "./details.js";
import { EditorPanel } from "./editor.js";
import type { Send } from "../../platform/app.js";

export { default as css } from "#study-styles";

interface Props {
  words: AllWords;
  view: View;
  host: Element;
  send: Send;
  onShare: () => void;
}

export function Study({ view, host, send, onShare, ...props }: Props): JSX.Element | null {
  const words = { ...props.words, ...studyWords(props.words.code) };
  const { reviewDetails: details, editor, isAlone } = view;
  if (details) return <ReviewDetails {...{ words, view, details, send }} />;
  return editor && <EditorPanel {...{ words, editor, isAlone, host, send, onShare }} />;
}
