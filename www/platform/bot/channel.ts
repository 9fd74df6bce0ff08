// Sends tasks to the bot: in a worker if the page allows one, and else on the page's own thread.

import { botWasm } from "#assets";
import instantiate from "#bot-wasm";
import source from "#worker-source";
import { once } from "../../engine/once.js";
import { TaskRunner, type Answer, type Task } from "./tasks.js";
import type { Reply } from "./worker.js";

/** A browser can end a worker and tell nobody. No task takes half this long on a slow phone. */
const DEADLINE_MS = 8_000;

/** The worker has died or hung, so the task is worth trying in a new one. */
export class WorkerStopped extends Error {}

/** A channel takes one task at a time. Closing it fails the task under way. */
export interface Channel {
  send(task: Task): Promise<Answer>;
  close(): void;
}

export const compileBot = once(botWasm);

export async function openChannel(): Promise<Channel> {
  const module = await compileBot();
  return workerChannel(module).catch(() => directChannel(module));
}

async function workerChannel(module: WebAssembly.Module): Promise<Channel> {
  // A script from another origin, or from a file, can start a worker only from a blob.
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  let worker: Worker | undefined;
  let fail: (error: Error) => void = () => {};
  const close = (): void => {
    worker?.terminate();
    fail(new Error("the worker was closed"));
  };
  let deadline = 0;
  const send = (message: WebAssembly.Module | Task): Promise<Answer> =>
    new Promise<Answer>((resolve, reject) => {
      fail = reject;
      deadline = setTimeout(() => reject(new WorkerStopped("the worker does not answer")), DEADLINE_MS);
      worker ??= new Worker(url);
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.answer);
      worker.onerror = () => reject(new WorkerStopped("the worker has stopped"));
      worker.postMessage(message);
    }).finally(() => clearTimeout(deadline));
  try {
    await send(module);
    return { send, close };
  } catch (error) {
    close();
    throw error;
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function directChannel(module: WebAssembly.Module): Promise<Channel> {
  await instantiate({ module_or_path: module });
  const runner = new TaskRunner();
  return {
    // Each answer waits for a turn of the event loop, so that the page is painted in between.
    send: (task) => new Promise((resolve) => setTimeout(resolve)).then(() => runner.answer(task)),
    close: () => runner.free(),
  };
}
