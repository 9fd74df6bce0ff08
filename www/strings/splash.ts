// The few words that are needed before a language has loaded, or if it cannot be.

import { ltr } from "./format.js";

const en = {
  direction: "ltr" as "ltr" | "rtl",
  retry: "Try again",
  languageName: "English",
  loading: "Loading…",
  engineFailed: "The game could not be loaded.",
  tooOld: "This browser is too old for the game. Use Safari 16.5 or later, or a recent Chrome or Firefox.",
  badAttribute: (name: string): string => `The attribute “${name}” is wrong.`,
};

const ar: typeof en = {
  direction: "rtl",
  retry: "أعد المحاولة",
  languageName: "العربية",
  loading: "يجري التحميل…",
  engineFailed: "تعذّر تحميل اللعبة.",
  tooOld: "هذا المتصفح أقدم من أن يشغّل اللعبة. استخدم سفاري 16.5 فما بعد، أو إصدارًا حديثًا من كروم أو فايرفوكس.",
  badAttribute: (name) => `قيمة الخاصية ${ltr(name)} غير صحيحة.`,
};

export const SPLASH = { ar, en };
