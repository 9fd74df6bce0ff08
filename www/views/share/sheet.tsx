// The share sheet: what is on the board as a picture, a link or an embed.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { pageUrl } from "../../platform/host.js";
import { loadExtras } from "../../platform/load-extras.js";
import type { AllWords } from "../../strings/index.js";
import { shareWords } from "../../strings/share.js";
import { Choices } from "../widgets/inputs.js";
import { usePart } from "../widgets/use-part.js";
import { EmbedTab } from "./embed-tab.js";
import { LinkTab } from "./link-tab.js";
import { PictureTab } from "./picture-tab.js";
import type { Source } from "./picture.js";
import type { ShareWords } from "./words.js";

type Tab = keyof ShareWords["shareTabs"];

export function ShareSheet(props: Source & { words: AllWords }): JSX.Element {
  const words = { ...props.words, ...shareWords(props.words.code) };
  const [tab, setTab] = useState<Tab>("picture");
  // The computer or a distant friend may play on under the sheet, which must not take the author's position away.
  const { turnSave } = useMemo(() => props.app.shareable(), []);
  // An embed points to the full page, so it needs that page's address.
  const tabs: Tab[] = pageUrl(props.host) ? ["picture", "link", "embed"] : ["picture", "link"];
  return (
    <>
      <Choices name="tab" label={words.shareAs} all={tabs} value={tab} onChange={setTab}>
        {(each) => words.shareTabs[each]}
      </Choices>
      {tab === "picture" ? (
        <PictureTab {...props} words={words} />
      ) : (
        <LinkOrEmbed {...props} {...{ words, tab, turnSave }} />
      )}
    </>
  );
}

function LinkOrEmbed({
  tab,
  turnSave,
  ...source
}: Source & { words: ShareWords; tab: Tab; turnSave: string | null }): JSX.Element | undefined {
  const { words, host } = source;
  const [extras, waiting] = usePart(words, loadExtras);
  if (!extras) return waiting;
  const page = pageUrl(host);
  const position = turnSave === null ? undefined : extras.sharedPosition(turnSave);
  if (tab === "embed" && page) return <EmbedTab {...source} {...{ extras, position, page }} />;
  return position ? <LinkTab {...{ words, position, page }} /> : <p class="quiet">{words.missing.turn}</p>;
}
