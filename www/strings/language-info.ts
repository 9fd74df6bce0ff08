/** The parts that the build cuts the font into. `digits` is a small part of `latin`. */
export type FontSubset = "arabic" | "digits" | "latin";

/** What is known of a language before its words have loaded, or if they cannot be. */
export interface LanguageInfo {
  /** The language's name for itself, for the button that offers it. */
  name: string;
  direction: "ltr" | "rtl";
  /** The subsets that the table needs, and those needed once there is a player's name or a dialog to show. */
  fonts: { table: FontSubset[]; all: FontSubset[] };
  /** The full page's title. */
  title: string;
  loading: string;
  retry: string;
  engineFailed: string;
  tooOld: string;
  badAttribute: (name: string) => string;
}
