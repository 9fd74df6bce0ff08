import type { Prompted } from "../generated/table.js";
import type { Slot } from "../storage/matches.js";

/** Those that the menu leads to. */
export type MenuPage =
  "new-match" | "sheet" | "matches" | "learn" | "rules" | "fair-dice" | "exchange" | "settings" | "resign";

/** A dialog that is open. */
export type Dialog = Prompted | { kind: "welcome" | "menu" | MenuPage } | { kind: "delete"; slot: Slot };
