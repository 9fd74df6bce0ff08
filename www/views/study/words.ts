import type { AllWords } from "../../strings/index.js";
import type { StudyWords as OwnWords } from "../../strings/study.js";

export type StudyWords = AllWords & OwnWords;
