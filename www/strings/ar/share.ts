// The Arabic words of the share sheet and of demo.html.

import type { ShareWords } from "../en/share.js";

export const share: ShareWords = {
  shareAs: "طريقة المشاركة",
  shareTabs: { picture: "صورة", link: "رابط", embed: "تضمين" },

  pictureStyle: "الشكل",
  pictureStyles: { colour: "كما على الطاولة", print: "أبيض وأسود" },
  withMove: "أظهر الحركة",
  savePicture: "حفظ",
  sendPicture: "مشاركة",
  pictureCopied: "نُسخت الصورة.",
  pictureNotCopied: "هذا المتصفح لا يسمح للصفحة بنسخ صورة. يمكنك حفظها.",
  altText: "وصف للصورة، لمن لا يراها",
  positionOf: (game) => `وضعية في ${game}`,
  scoreIs: (white, black) => `النتيجة: الأبيض ${white}، الأسود ${black}`,
  checkersOn: (checkers, place, isPinned) => {
    const where = place === 25 ? "على الحاجز" : place === 0 ? "خارج الطاولة" : `في الخانة ${place}`;
    return `${checkers} ${isPinned ? "محبوس " : ""}${where}`;
  },
  alreadyPlayed: (move) => `لُعب حتى الآن: ${move}`,
  arrowsShow: (moves) => `الأسهم تبيّن ${moves.join("، ثم ")}`,

  linkMeans: "من يفتح الرابط يكمل اللعب من هذه الوضعية.",

  whatToShow: "ماذا تعرض",
  embedModes: { play: "لعبة", diagram: "وضعية", quiz: "مسألة", replay: "مباراة", daily: "مسألة اليوم" },
  diagramAnswer: "حركة تُرسم بالأسهم، أو قرار المكعب",
  quizAnswer: "جوابك، أو اتركه لجواب المدرّب",
  quizComment: "كلامك الذي يظهر بعد جواب القارئ",
  turnComment: (game, turn) => `تعليقك على الجولة ${game}، الدور ${turn}`,
  language: "اللغة",
  embedBy: "طريقة التضمين",
  embedWays: {
    iframe: "إطار: يعمل في أي موقع",
    module: "سكربت: لموقع اللعبة نفسه",
    classic: "سكربت واحد كبير: يعمل في أي موقع",
    link: "رابط",
  },
  snippet: "الكود الذي تلصقه",
  copySnippet: "انسخ الكود",
  selectedToCopy: "حُدّد النص، فانسخه بنفسك.",
  missing: {
    turn: "ليس على الطاولة دور يُلعب.",
    position: "أدخل وضعية أولًا.",
    match: "اختر ملف مباراة أولًا، أو اكتب عنوانه.",
    oneMatch: "في هذا الملف مباريات كثيرة. اختر ملفًا فيه مباراة واحدة.",
    notPosition: "ليس في هذا وضعية. لعرض مباراة اختر «مباراة».",
  },

  builderTitle: "ضع شيش بيش في موقعك",
  readersColour: "لون القارئ",
  positionField: "وضعية، أو رمزها، أو رابط إليها",
  closeEditor: "أغلق المحرر",
  fromFile: "من ملف",
  chosenFile: (name) => `الملف المستعمل: ${name}`,
  fileAddress: "أو عنوان الملف",
  keepsMatch: "تُحفظ مباراة القارئ",
  storageKey: "مفتاح لمباراة هذا المقال",
};
