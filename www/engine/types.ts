// The public types that are not generated from Rust.

import type { AnalysedMove, ErrorCode, Move } from "../generated/engine.js";

/** A move with the opponent's view of it. The figures are the mover's. */
export interface Analysis extends Move, Omit<AnalysedMove, "move"> {}

/** The error that a wrong call throws. The call has changed nothing. */
export interface EngineError extends Error {
  code: ErrorCode;
}
