// The share sheet's picture, to copy, save or share.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { canSharePictures, savePicture, sharePicture } from "../../platform/files.js";
import { loadFonts } from "../../platform/fonts.js";
import { Copyable } from "../widgets/displays.js";
import { Choices, Toggle } from "../widgets/inputs.js";
import { describePicture } from "./description.js";
import { paintPicture, type PictureOptions, pngOf, type Source } from "./picture.js";
import type { ShareWords } from "./words.js";

export function PictureTab(source: Source & { words: ShareWords }): JSX.Element {
  const { words, view, app } = source;
  const [style, setStyle] = useState<PictureOptions["style"]>("colour");
  // A problem is shared as a question, whatever the player has answered.
  const [wantsMove, setWantsMove] = useState(view.screen !== "problem");
  const [png, setPng] = useState<Blob>();
  const [outcome, setOutcome] = useState<"pictureCopied" | "pictureNotCopied">();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { made, arrows } = app.pictureFacts(true);
  const hasMove = [made, ...arrows].some(Boolean);
  const showsMove = hasMove && wantsMove;
  const facts = app.pictureFacts(showsMove);
  const description = describePicture(words, view, facts);
  // As in a link and an embed, the side that is to decide sits nearest.
  const near = facts.caption.length ? facts.decider : view.cards[0].side;

  // The PNG is made ahead of the tap, since Safari copies and shares only what is at hand.
  useEffect(() => {
    const replaced = new AbortController();
    const paint = async (): Promise<void> => {
      await loadFonts(words.code, true);
      if (replaced.signal.aborted || !canvas.current) return;
      paintPicture(canvas.current, source, { style, showsMove, near });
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
        <canvas ref={canvas} width={1600} height={1372} role="img" aria-label={description} />
      </div>
      <div class="controls">
        <Choices name="style" label={words.pictureStyle} all={["colour", "print"]} value={style} onChange={setStyle}>
          {(each) => words.pictureStyles[each]}
        </Choices>
        {hasMove && <Toggle name="move" label={words.withMove} value={wantsMove} onChange={setWantsMove} />}
        <Copyable key={description} words={words} name="alt" label={words.altText} text={description} isProse />
      </div>
      <div class="share-actions">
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
