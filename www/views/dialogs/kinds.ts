import type { Prompted, Warning } from "../../generated/app.js";

/** Those that the menu leads to. */
export type MenuPage =
  | "new-match"
  | "challenges"
  | "sheet"
  | "matches"
  | "learn"
  | "rules"
  | "fair-dice"
  | "exchange"
  | "settings"
  | "resign";

/** An ID's rules that are not played here, any IDs after the first, and the words of a link's author. */
export type LeftOut = "rules" | "positions" | "words";

/** A dialog that is open. */
export type Dialog =
  | Exclude<Prompted, { kind: "ending" | "new-match" }>
  | { kind: "ending"; offersQuick?: boolean }
  | { kind: "new-match"; isInviting?: boolean }
  | { kind: "menu" | Exclude<MenuPage, "exchange" | "new-match"> }
  | { kind: "exchange"; brought?: Blob | string }
  | { kind: "warnings"; warnings: Warning[]; leftOut: LeftOut[]; proceed: () => void }
  | { kind: "delete"; id: string }
  | { kind: "link"; text: string };

/** Whether it comes with the part for play with a distant friend. */
export function isRemote({ kind }: Dialog): boolean {
  return kind === "invite" || kind === "link" || kind === "chat";
}
