// The share sheet's embed: the builder, given the position on the board and the match that it is from.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SharedPosition } from "../../generated/app.js";
import type { Extras } from "../../platform/load-extras.js";
import { isStoring } from "../../platform/storage/keys.js";
import { choiceIn } from "./choice-in.js";
import { Builder } from "./builder.js";
import { useDraft } from "./draft.js";
import type { Source } from "./picture.js";
import { plainAttributes } from "./position.js";
import type { Mode } from "./snippet.js";
import type { ShareWords } from "./words.js";

interface Props extends Source {
  words: ShareWords;
  extras: Extras;
  position: SharedPosition | undefined;
  page: URL;
}

export function EmbedTab({ words, app, host, view, settings, extras, position, page }: Props): JSX.Element {
  const [{ started }, { made, arrows }] = useMemo(() => [app.shareable(), app.pictureFacts(true)] as const, []);
  const hasMatch = app.menu().canReview;
  const match = useMemo(() => (hasMatch ? extras.publishedMatch(app.record(), words.regulars) : undefined), [hasMatch]);
  const attributes = position && plainAttributes(extras, position.attributes);
  const drafts = {
    choices: useDraft("choices", isStoring(host)),
    position: useDraft(`position:${new URLSearchParams(attributes).toString()}`, isStoring(host)),
    match: useDraft(`match:${view.matchId ?? started}`, isStoring(host)),
  };
  const modes: Mode[] = match ? ["diagram", "quiz", "replay"] : ["diagram", "quiz"];
  const mode = choiceIn(modes, drafts.choices.values.mode, attributes || !match ? "diagram" : "replay");
  // Arrows that only finish a half-made move are no answer to the whole roll.
  const move = made ? undefined : arrows[0];
  const ofPosition = attributes ? { attributes, move } : words.missing.turn;
  const subject = mode === "replay" ? { attributes: {}, match, firstDecision: view.reviewPlace?.index } : ofPosition;
  return (
    <Builder
      {...{ words, page, modes, mode, subject, drafts }}
      defaults={settings}
      onMode={(mode) => drafts.choices.change({ mode })}
    />
  );
}
