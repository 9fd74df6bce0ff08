import type { Fault } from "../generated/app.js";

/** What the page's wasm throws for bad input. */
interface Refused extends Error {
  /** `undefined` for an attribute whose file could not be fetched. */
  fault: Fault | undefined;
  /** The name of the attribute that was wrong, if one was. */
  attribute?: string;
}

export function isRefused(error: unknown): error is Refused {
  return error instanceof Error && "fault" in error;
}

/** The fault for which a call is refused, if it is. */
export function faultOf(call: () => void): Fault | undefined {
  try {
    call();
    return undefined;
  } catch (error) {
    if (isRefused(error)) return error.fault;
    throw error;
  }
}
