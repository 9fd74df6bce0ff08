// The public types that are not Rust's own as they stand.

import type { AnalysedMove, ErrorCode, Move } from "../generated/engine.js";

/** A move with the opponent's view of it. The figures are the mover's. */
export interface Analysis extends Move, Omit<AnalysedMove, "move"> {}

/** What a wrong call throws. It has changed nothing. */
export interface EngineError extends Error {
  code: ErrorCode;
}
