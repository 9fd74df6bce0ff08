import type { Side } from "./types.js";

export const SIDES: readonly Side[] = ["white", "black"];

export function opposite(side: Side): Side {
  return side === "white" ? "black" : "white";
}
