// The dialogs that can be open.

import type { AppDialog, ErrorFilter, ImportReport, Fault, ListEntry, Owner, Warning } from "../../generated/app.js";

/** The dialogs that the menu opens by itself. */
export type MenuPage =
  "cafe" | "sheet" | "matches" | "learn" | "rules" | "fair-dice" | "settings" | "resign" | "move-seat";

/** What an import leaves out: an ID's rules that are not played here, any IDs after the first, and a link's comments. */
export type LeftOut = "rules" | "positions" | "words";

/** What the player brings to an import: files, folders, or one text. */
export type ImportInput = File | FileSystemEntry | string;

/** How an import stands. */
export interface ImportState {
  /** The inputs that could not be opened, each with its path if there were several. */
  refused?: { file?: string; fault?: Fault; isPosition?: boolean }[];
  /** The files that were opened although not all of them could be taken as written. */
  warned?: { file: string; warnings: Warning[] }[];
  /** Of files, or of an export's matches. `total` is 0 until they have been counted. */
  progress?: { done: number; total: number; stop?: () => void };
  report?: ImportReport;
  /** How many files were left unread when the import was stopped. */
  unread?: number;
  /** Whether there are matches from files, which "My play" can sum up. */
  offersMyPlay?: boolean;
  failure?: "notFetched" | "notImported" | "notAllImported";
  isText?: boolean;
}

export type Dialog =
  | Exclude<AppDialog, { kind: "ending" }>
  | { kind: "ending"; offersQuick?: boolean }
  /** `isFar` if the player across the screen has opened it. */
  | { kind: "menu"; isFar?: boolean }
  | { kind: "more" | "note" | "share" | "my-play" | Exclude<MenuPage, "move-seat" | "matches"> }
  | { kind: "matches"; dropped?: ImportInput[] }
  | { kind: "my-errors"; filter: ErrorFilter }
  /** What came of an import whose own dialog has been closed. */
  | { kind: "imported"; state: ImportState }
  | { kind: "move-seat" }
  | { kind: "share-and-open"; dropped?: ImportInput[] | string }
  | { kind: "warnings"; warnings: Warning[]; leftOut: LeftOut[]; onAnswer: () => void }
  | { kind: "whose"; onAnswer: (owner: Owner) => void }
  | { kind: "delete"; entries: ListEntry[]; onDeleted?: () => void }
  | { kind: "not-downloaded"; outcome: "copied" | "refused" }
  | { kind: "link"; text: string };

/** Whether the dialog comes with the part for play with a distant friend. */
export function isRemote({ kind }: Dialog): boolean {
  return ["invite", "link", "chat", "move-seat"].includes(kind);
}
