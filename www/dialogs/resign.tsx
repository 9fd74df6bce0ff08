// Asks who gives up the game, and says what that costs.

import type { JSX } from "preact";
import type { BySide, Menu, Resignation, Side } from "../generated/table.js";
import type { AllWords } from "../strings/index.js";
import { Ask } from "../ui/ask.js";
import { Checker } from "../ui/colours.js";
import { BODY, Frame } from "../ui/frame.js";

interface Props {
  words: AllWords;
  names: BySide<string>;
  menu: Menu;
  onResign: (side: Side) => void;
  onCancel: () => void;
}

export function Resign({ words, names, menu, onResign, onCancel }: Props): JSX.Element {
  const cost = ({ side, points }: Resignation): string =>
    words.wouldScore(names[side === "white" ? "black" : "white"], points);
  const dropped = menu.hasSteps && <p class="quiet">{words.stepsDropped}</p>;
  const [only, another] = menu.resignations;
  if (only && !another) {
    return (
      <Ask title={words.resign} yes={words.resign} no={words.cancel} onYes={() => onResign(only.side)} onNo={onCancel}>
        <p>{`${words.resignAsk} ${cost(only)}`}</p>
        {dropped}
      </Ask>
    );
  }
  const cancel = (
    <button name="no" data-first aria-describedby={BODY} onClick={onCancel}>
      {words.cancel}
    </button>
  );
  return (
    <Frame kind="ask" title={words.whoResigns} footer={cancel}>
      {menu.resignations.map((offer) => (
        <button class="row" name={offer.side} onClick={() => onResign(offer.side)}>
          <Checker side={offer.side} />
          <span>
            {words.resigns(names[offer.side])}
            <small>{cost(offer)}</small>
          </span>
        </button>
      ))}
      {dropped}
    </Frame>
  );
}
