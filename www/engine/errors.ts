import type { ErrorCode } from "../generated/engine.js";
import type { EngineError } from "./types.js";

export function refusal(code: ErrorCode, message: string): EngineError {
  return Object.assign(new Error(message), { code });
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
