import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Extras, loadExtras } from "../../platform/load-extras.js";
import { LANGUAGES, type AllWords } from "../../strings/index.js";

let loaded: Extras | undefined;

/** Returns the part for files and IDs once it has loaded, and until then what to show in its place. */
export function useExtras(words: AllWords): [Extras | undefined, JSX.Element | undefined] {
  const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
  useEffect(() => {
    if (loaded || state !== "loading") return;
    loadExtras().then(
      (extras) => {
        loaded = extras;
        setState("loaded");
      },
      () => setState("failed"),
    );
  }, [state]);
  if (loaded) return [loaded, undefined];
  const retry = (
    <>
      <p class="error" role="alert">
        {words.notFetched}
      </p>
      <button name="retry" onClick={() => setState("loading")}>
        {words.buttons.retry}
      </button>
    </>
  );
  return [undefined, state === "failed" ? retry : <p class="loading quiet">{LANGUAGES[words.code].loading}</p>];
}
