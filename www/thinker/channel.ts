// The way to a mind: through a worker if the page allows one, and else directly.

import source from "#worker-source";
import { startWasm } from "../engine/runtime.js";
import { Mind, type Request } from "./mind.js";
import type { Reply } from "./worker.js";

/** It takes one request at a time. Closing it fails the one in hand. */
export interface Channel {
  send(request: Request): Promise<unknown>;
  close(): void;
}

export async function openChannel(): Promise<Channel> {
  const module = await startWasm();
  return workerChannel(module).catch(directChannel);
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
  const send = (message: WebAssembly.Module | Request): Promise<unknown> =>
    new Promise((resolve, reject) => {
      fail = reject;
      worker ??= new Worker(url);
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.answer);
      worker.onerror = () => reject(new Error("the worker has stopped"));
      worker.postMessage(message);
    });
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

function directChannel(): Channel {
  const mind = new Mind();
  return {
    // Each answer takes a task of its own, so that the page is painted in between.
    send: (request) => new Promise((resolve) => setTimeout(resolve)).then(() => mind.answer(request)),
    close: () => mind.free(),
  };
}
