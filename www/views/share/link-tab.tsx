// The share sheet's link to the position, and the position's codes for other programs.

import type { JSX } from "preact";
import type { SharedPosition } from "../../generated/app.js";
import { linkTo } from "../../platform/links.js";
import { Copyable } from "../widgets/displays.js";
import { Share } from "../widgets/share.js";
import type { ShareWords } from "./words.js";

interface Props {
  words: ShareWords;
  position: SharedPosition;
  /** Without the full page's address there is no link, and the position's text is shared. */
  page: URL | undefined;
}

export function LinkTab({ words, position: { text, xgid, id, attributes }, page }: Props): JSX.Element {
  const url = page && linkTo(page, attributes);
  return (
    <>
      {url && <p>{words.linkMeans}</p>}
      <Share
        words={words}
        name="share"
        label={words.sharePosition}
        text={url ? words.howWouldYouPlay : text}
        url={url}
      />
      <details class="codes">
        <summary>{words.forOtherPrograms}</summary>
        {url && <Copyable words={words} name="link" label={words.shareTabs.link} text={url} />}
        <Copyable words={words} name="position" label={words.thisPosition} text={text} />
        {xgid && <Copyable words={words} name="xgid" label="XGID" text={xgid} />}
        {id && <Copyable words={words} name="position-id" label={words.positionId} text={id} />}
      </details>
    </>
  );
}
