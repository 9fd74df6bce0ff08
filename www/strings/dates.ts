import type { Words } from "./index.js";

/** Formats a date with the digits and the calendar of the rest of the page. */
export function dateIn(words: Words, time: number, more: Intl.DateTimeFormatOptions = {}): string {
  const parts = { day: "numeric", month: "short", year: "numeric", ...more } as const;
  return new Date(time).toLocaleString(`${words.code}-u-nu-latn-ca-gregory`, parts);
}
