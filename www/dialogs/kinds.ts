import type { Prompted } from "../generated/table.js";

/** Those that the menu leads to. */
export type MenuPage =
  "new-match" | "sheet" | "matches" | "learn" | "rules" | "fair-dice" | "exchange" | "settings" | "resign";

/** A dialog that is open. */
export type Dialog = Prompted | { kind: "menu" | MenuPage } | { kind: "delete"; id: string };
