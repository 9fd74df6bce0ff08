// How the problem of the day went, as a line to share. It does not give the answer away.

import type { JSX } from "preact";
import { dateIn } from "../../strings/dates.js";
import { Frame } from "../widgets/frame.js";
import { Medal } from "../widgets/medal.js";
import { Share } from "../widgets/share.js";
import { pageUrl } from "../../platform/host.js";
import type { DialogProps } from "./props.js";

const DAY_MS = 86_400_000;
/** More tries than this are not drawn. */
const MOST_MARKS = 6;

export function DailyResult({ words, dialog: { attempt, streak }, host, send }: DialogProps<"daily">): JSX.Element {
  const { day, variant, tries, isSolved } = attempt;
  const marks = "🟥".repeat(Math.min(MOST_MARKS, tries - Number(isSolved))) + (isSolved ? "🟩" : "");
  const date = dateIn(words, day * DAY_MS, { timeZone: "UTC" });
  const result = [
    isSolved ? words.solvedAt(tries) : words.dailyStates.shown,
    isSolved ? words.streak(streak) : [],
  ].flat();
  const line = `🎲 ${[words.variants[variant], words.daily, date].join(" · ")}\n${marks} ${result.join(" · ")}`;
  const footer = (
    <button name="finish" onClick={() => send({ go: "back" })}>
      {words.buttons.finish}
    </button>
  );
  return (
    <Frame kind="daily" title={words.daily} footer={footer}>
      <div class={isSolved ? "triumph" : "triumph missed"}>
        <Medal of="win" isEarned={isSolved} />
        <b>{result.at(-1)}</b>
      </div>
      <p>{`${words.variants[variant]} · ${date}`}</p>
      <p>{`${isSolved ? `${result[0]}. ` : ""}${words.comeTomorrow}`}</p>
      <Share words={words} name="share" label={words.shareResult} text={line} url={pageUrl(host)?.href} />
    </Frame>
  );
}
