import type { App } from "#app-wasm";
import type { AllWords } from "../../strings/index.js";
import type { STUDY } from "../../strings/study.js";

export type StudyWords = AllWords & (typeof STUDY)["en"];

export interface StudyActions {
  host: Element;
  send: (message: (app: App) => unknown) => unknown;
}
