// The share sheet's picture, to copy, save or share.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { canSharePictures, savePicture, sharePicture } from "../../platform/files.js";
import { loadFonts } from "../../platform/fonts.js";
import { Copyable } from "../widgets/displays.js";
import { Choices, Toggle } from "../widgets/inputs.js";
import { describePicture } from "./description.js";
import { paintPicture, type PictureOptions, pngOf, type Table } from "./picture.js";
import type { ShareWords } from "./words.js";

export function PictureTab(table: Table & { words: ShareWords }): JSX.Element {
  const { words, view, app } = table;
  const [style, setStyle] = useState<PictureOptions["style"]>("colour");
  const [hasArrows, setHasArrows] = useState(true);
  const [png, setPng] = useState<Blob>();
  const [outcome, setOutcome] = useState<"pictureCopied" | "pictureNotCopied">();
  const canvas = useRef<HTMLCanvasElement>(null);
  const facts = app.shareable().picture;
  const description = describePicture(words, view, facts, hasArrows);

  // The PNG is made ahead of the tap, since Safari copies and shares only what is at hand.
  useEffect(() => {
    const replaced = new AbortController();
    const paint = async (): Promise<void> => {
      await loadFonts(words.code, true);
      if (replaced.signal.aborted || !canvas.current) return;
      paintPicture(canvas.current, table, { style, hasArrows });
      const painted = await pngOf(canvas.current);
      if (!replaced.signal.aborted) setPng(painted);
    };
    setPng(undefined);
    setOutcome(undefined);
    void paint();
    return () => replaced.abort();
  }, [style, description]);

  const copy = async (picture: Blob): Promise<void> => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]);
      setOutcome("pictureCopied");
    } catch {
      setOutcome("pictureNotCopied");
    }
  };
  const canShare = canSharePictures();
  const button = (name: string, label: string, use: (png: Blob) => unknown, isMain = false): JSX.Element => (
    <button name={name} class={isMain ? "primary" : undefined} disabled={!png} onClick={() => png && use(png)}>
      {label}
    </button>
  );
  return (
    <div class="share-tab">
      <div class="boards">
        <canvas ref={canvas} width={1600} height={1368} role="img" aria-label={description} />
      </div>
      <div class="controls">
        <Choices name="style" label={words.pictureStyle} all={["colour", "print"]} value={style} onChange={setStyle}>
          {(each) => words.pictureStyles[each]}
        </Choices>
        {facts.arrows.some(Boolean) && (
          <Toggle name="arrows" label={words.withArrows} value={hasArrows} onChange={setHasArrows} />
        )}
        <Copyable key={description} words={words} name="alt" label={words.altText} text={description} isProse />
      </div>
      <div class="take-away">
        <p class="quiet" role="status">
          {outcome && words[outcome]}
        </p>
        {button("save-picture", words.savePicture, savePicture)}
        {button("copy-picture", words.copy, copy, !canShare)}
        {canShare && button("share-picture", words.sendPicture, sharePicture, true)}
      </div>
    </div>
  );
}
