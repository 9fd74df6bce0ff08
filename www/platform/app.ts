// The two ways to the Rust app: messages that change it, and methods that only read.

import type { App } from "#app-wasm";
import type { Message } from "../generated/app.js";

/** Throws if the message holds bad input. */
export type Send = (message: Message) => void;

export type AppReader = Omit<App, "update" | "changedView" | "changedLabels" | "free">;
