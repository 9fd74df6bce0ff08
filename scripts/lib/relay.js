// A real Nostr relay on loopback, for the tests and the benchmarks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { findProgram } from "./programs.js";

/** Nothing, unless scripts/test or scripts/relay has installed it. */
export const relayPath = findProgram(fileURLToPath(new URL("../../.tools/relay/nostr_sdk", import.meta.url)));

/**
 * It forgets all when it is stopped.
 * @param {{ port?: number, rate?: number, work?: number }} options those of scripts/relay
 */
export async function startRelay(options = {}) {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const script = fileURLToPath(new URL("../relay", import.meta.url));
  const child = spawn(script, flags, { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!url) throw new Error("the relay has not started");
  const stop = async () => {
    child.kill();
    await exited;
  };
  return { url: String(url), port: Number(new URL(url).port), stop };
}
