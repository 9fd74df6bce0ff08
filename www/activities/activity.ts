import type { TableEvent, View } from "#wasm";
import type { Side } from "../engine/types.js";
import type { Controls } from "../table/panel.js";

/** What the table is being used for: a match, a lesson or a review. */
export interface Activity {
  readonly mode: "play" | "lesson" | "review";
  /** The side whose home is nearest the player. */
  readonly viewer: Side;
  /** The past turn that is on show, if one is. */
  readonly shown?: { game: number; turn: number };
  /** What a side is called. Nothing stands for the player who faces the computer and has given no name. */
  nameOf(side: Side): string | undefined;
  /** Acts on what has just happened at the table. */
  react(events: TableEvent[], view: View): void;
  /** What the panel is to say and offer now. */
  controls(view: View): Controls;
  close(): void;
}
