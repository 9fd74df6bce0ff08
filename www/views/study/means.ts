import type { App } from "#app-wasm";
import type { AllWords } from "../../strings/index.js";
import type { StudyWords as OwnWords } from "../../strings/study.js";

export type StudyWords = AllWords & OwnWords;

export interface StudyActions {
  host: Element;
  send: (message: (app: App) => unknown) => unknown;
}
