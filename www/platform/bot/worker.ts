// The worker. Its first message is the compiled wasm, and each later one a task. Each gets one reply.

import instantiate from "#bot-wasm";
import { causeOf } from "../../engine/errors.js";
import { TaskRunner, type Answer, type Task } from "./tasks.js";

export type Reply = { answer: Answer } | { error: string };

const runner = new TaskRunner();

async function handle(data: WebAssembly.Module | Task): Promise<Answer> {
  if ("request" in data) return runner.answer(data);
  await instantiate({ module_or_path: data });
  return undefined;
}

function reply(message: Reply): void {
  postMessage(message);
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Task>): void => {
  handle(data).then(
    (answer) => reply({ answer }),
    (error: unknown) => reply({ error: causeOf(error) }),
  );
};
onmessageerror = (): void => reply({ error: "the worker cannot read what it was sent" });
