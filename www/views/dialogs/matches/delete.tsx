// Asks before matches are deleted.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteMatches } from "../../../platform/storage/my-matches.js";
import { Ask } from "../../widgets/ask.js";
import { useIsMounted } from "../../widgets/use-is-mounted.js";
import type { DialogProps } from "../props.js";

export function DeleteMatches({
  words,
  dialog: { entries, onDeleted },
  library,
  back,
  loadRemote,
}: DialogProps<"delete">): JSX.Element {
  const remote = entries.flatMap(({ summary }) => (summary?.address ? { ...summary, address: summary.address } : []));
  const [state, setState] = useState<"deleting" | "failed">();
  const isOpen = useIsMounted();
  const onYes = async (): Promise<void> => {
    if (state === "deleting") return;
    setState("deleting");
    const ids = entries.map(({ id }) => id);
    if (!(await deleteMatches(library, ids))) return setState("failed");
    if (isOpen.current) back();
    onDeleted?.();
    for (const { address } of remote) await (await loadRemote())?.forget(address);
  };
  return (
    <Ask title={words.delete} yes={words.delete} no={words.cancel} onYes={() => void onYes()} onNo={back} isRisky>
      <p>{words.deleteAsk(entries.length)}</p>
      <p class="quiet">{words.resultsStay}</p>
      {remote.some(({ isOver }) => !isOver) && <p class="quiet">{`${words.remoteOnlyHere} ${words.friendNotTold}`}</p>}
      {state === "failed" && (
        <p class="error" role="alert">
          {words.notDeleted}
        </p>
      )}
    </Ask>
  );
}
