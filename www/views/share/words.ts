import type { AllWords } from "../../strings/index.js";
import type { ShareWords as OwnWords } from "../../strings/share.js";

export type ShareWords = AllWords & OwnWords;
