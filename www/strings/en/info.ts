import type { LanguageInfo } from "../language-info.js";

export const info: LanguageInfo = {
  name: "English",
  direction: "ltr",
  fonts: { table: ["latin"], all: ["latin"] },
  title: "Shesh Besh",
  retry: "Try again",
  loading: "Loading…",
  engineFailed: "The game could not be loaded.",
  tooOld: "This browser is too old for the game. Use Safari 16.5 or later, or a recent Chrome or Firefox.",
  badAttribute: (name) => `The attribute “${name}” is wrong.`,
};
