// Asks before matches are deleted.

import type { JSX } from "preact";
import { deleteMatches } from "../../../platform/storage/listing.js";
import { Ask } from "../../widgets/ask.js";
import type { DialogProps } from "../props.js";

export function DeleteMatches({
  words,
  dialog: { entries },
  library,
  back,
  loadRemote,
}: DialogProps<"delete">): JSX.Element {
  const remote = entries.flatMap(({ summary }) => (summary?.address ? { ...summary, address: summary.address } : []));
  const onYes = async (): Promise<void> => {
    back();
    await deleteMatches(
      library,
      entries.map(({ id }) => id),
    );
    for (const { address } of remote) await (await loadRemote())?.forget(address);
  };
  return (
    <Ask title={words.delete} yes={words.delete} no={words.cancel} onYes={() => void onYes()} onNo={back}>
      <p>{words.deleteAsk(entries.length)}</p>
      <p class="quiet">{words.resultsStay}</p>
      {remote.some(({ isOver }) => !isOver) && <p class="quiet">{`${words.remoteOnlyHere} ${words.friendNotTold}`}</p>}
    </Ask>
  );
}
