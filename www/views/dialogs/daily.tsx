// How the problem of the day went, as a line to share. It does not give the answer away.

import type { JSX } from "preact";
import type { Attempt } from "../../generated/app.js";
import { DAY_MS } from "../../platform/calendar.js";
import { dateIn } from "../../strings/dates.js";
import type { AllWords } from "../../strings/index.js";
import { Frame } from "../widgets/frame.js";
import { Medal } from "../widgets/medal.js";
import { Share } from "../widgets/share.js";

interface Props {
  words: AllWords;
  attempt: Attempt;
  streak: number;
  pageUrl: URL | undefined;
  onLeave: () => void;
}

/** More tries than this are not drawn. */
const MOST_MARKS = 6;

export function DailyResult({ words, attempt, streak, pageUrl, onLeave }: Props): JSX.Element {
  const { day, variant, tries, isSolved } = attempt;
  const marks = "🟥".repeat(Math.min(MOST_MARKS, tries - Number(isSolved))) + (isSolved ? "🟩" : "");
  const date = dateIn(words, day * DAY_MS, { timeZone: "UTC" });
  const result = [
    isSolved ? words.solvedAt(tries) : words.dailyStates.shown,
    isSolved ? words.streak(streak) : [],
  ].flat();
  const line = `🎲 ${[words.variants[variant], words.daily, date].join(" · ")}\n${marks} ${result.join(" · ")}`;
  const footer = (
    <button name="finish" onClick={onLeave}>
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
      <Share words={words} name="share" label={words.shareResult} text={line} url={pageUrl?.href} />
    </Frame>
  );
}
