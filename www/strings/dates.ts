import type { Words } from "./index.js";

/** Making a formatter is slow, and a search dates every stored match. */
const formatters = new Map<string, Intl.DateTimeFormat>();

/** A date with the digits and the calendar of the rest of the page. */
export function dateIn(words: Words, time: number, more: Intl.DateTimeFormatOptions = {}): string {
  const parts = { day: "numeric", month: "short", year: "numeric", ...more } as const;
  const key = JSON.stringify([words.code, more]);
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(`${words.code}-u-nu-latn-ca-gregory`, parts);
  formatters.set(key, formatter);
  return formatter.format(time);
}
