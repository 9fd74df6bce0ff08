// An embed's snippet with the button that copies it, or why there is none.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { copy } from "../../platform/sharing.js";
import type { ShareWords } from "./words.js";

interface Props {
  words: ShareWords;
  /** Empty while there is none to offer. */
  snippet: string;
  isLink: boolean;
  problem: string | undefined;
}

export function SnippetBox({ words, snippet, isLink, problem }: Props): JSX.Element {
  const [last, setLast] = useState<{ snippet: string; isCopied: boolean }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const onCopy = async (): Promise<void> => {
    const isCopied = (await copy(snippet)) === "copied";
    // A page that is not served over HTTPS has no clipboard.
    if (!isCopied) field.current?.select();
    setLast({ snippet, isCopied });
  };
  const outcome = last?.snippet === snippet && (last.isCopied ? words.readyToPaste : words.selectedToCopy);
  return (
    <div class="share-actions">
      <p class={problem ? "error" : "quiet"} role="status">
        {problem ?? outcome}
      </p>
      <textarea ref={field} name="snippet" aria-label={words.snippet} dir="ltr" rows={2} readOnly value={snippet} />
      <button class="primary" name="copy-snippet" disabled={!snippet} onClick={() => void onCopy()}>
        {isLink ? words.copy : words.copySnippet}
      </button>
    </div>
  );
}
