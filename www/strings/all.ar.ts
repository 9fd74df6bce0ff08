// Every Arabic word: those of the table, and those that load with the dialogs.

import type { AllWords } from "./all.en.js";
import { ar } from "./ar.js";
import { arFault } from "./faults.ar.js";
import { ltr } from "./format.js";
import { arGuide } from "./guide.ar.js";

export const allAr: AllWords = {
  ...ar,
  ...arGuide,
  fault: arFault,

  cancel: "إلغاء",
  copy: "نسخ",
  copied: "نُسخ",
  keys: `الأسهم للتنقل على الطاولة، و${ltr("Enter")} للاختيار والوضع، و${ltr("Esc")} للترك. ${ltr("R")} للرمي، و${ltr("U")} للتراجع، و${ltr("C")} لإنهاء الدور، و${ltr("H")} للتلميح. وفي المراجعة ينتقل سهما اليمين واليسار بين الحركات، ومع ${ltr("Shift")} يتنقلان على الطاولة.`,
  leaveTitle: "أتترك هذه المباراة؟",
  leave: "اتركها",
  leaveMatch: "هذه المباراة لم تنته. ستبقى في «مبارياتي» ويمكنك إكمالها لاحقًا.",
  leaveUnsaved: "هذه المباراة غير محفوظة في المتصفح، وستضيع إن لم تحفظها في ملف.",
  fromPositionAgain: "ابدأ الوضعية من جديد",
  resign: "انسحاب",
  resignAsk: "أتنسحب من هذه الجولة؟",
  whoResigns: "من ينسحب؟",
  resigns: (name) => `انسحاب ${name}`,
  wouldScore: (name, points) => `${ar.points(points)} لصالح ${name}.`,
  stepsDropped: "خطوات هذا الدور لم تُؤكَّد، وستُلغى.",
  firstDie: "الرقم الأول",
  secondDie: "الرقم الثاني",
  pickBoth: "اختر الرقمين",
  playRoll: (dice) => `العب ${dice}`,

  sheet: "الحركات والنتيجة",
  gameNumber: (number) => `الجولة ${number}`,
  endingNames: {
    mars: "مارس",
    triple: "مارس ثلاثي",
    mother: "حبس الأم",
    void: "ملغاة",
    resigned: "انسحاب",
  },
  noMoves: "لا حركات بعد.",
  settings: "الإعدادات",
  switches: {
    autoRoll: "رمي الزهر تلقائيًا",
    autoConfirm: "إنهاء الدور دون تأكيد",
    playForced: "لعب الحركة الإجبارية تلقائيًا",
    tutor: "المدرّب: تنبيه قبل الحركة السيئة",
    sound: "الصوت",
    numbers: "أرقام الخانات",
    pips: "عدد الخطوات المتبقية",
  },
  speed: "سرعة الحركة",
  speeds: { slow: "بطيئة", normal: "عادية", fast: "سريعة", instant: "فورية" },
  home: "مكان ربعك الأخير",
  corners: {
    "top-left": "أعلى اليسار",
    "top-right": "أعلى اليمين",
    "bottom-left": "أسفل اليسار",
    "bottom-right": "أسفل اليمين",
  },
  theme: "المظهر",
  themes: { dark: "داكن", light: "فاتح", auto: "حسب الجهاز" },
  keyboard: "لوحة المفاتيح",

  matches: "مبارياتي",
  keptHere:
    "تُحفظ مبارياتك في هذا المتصفح وحده، وقد يمسحها سفاري بعد سبعة أيام دون زيارة. " +
    "صدّرها لتحتفظ بها، أو لتنقلها إلى متصفح آخر أو إلى اللعبة المثبّتة.",
  exportAll: "تصدير كل المباريات",
  importAll: "استيراد مباريات",
  intake: {
    added: "المباريات المضافة",
    known: "الموجودة من قبل",
    unreadable: "غير المقروءة",
    refused: "التي لم يتّسع لها المكان",
  },
  onTheBoard: "على الطاولة",
  fromFile: "من ملف",
  byLevel: "النتائج حسب المستوى",
  level: "المستوى",
  won: "فوز",
  lost: "خسارة",
  prOverTime: `معدّل أخطائك ${ltr("(PR)")} مع الوقت، والأقل أفضل`,
  unfinished: (move) => `لم تنته، عند الحركة ${move}`,
  unreadable: "تالفة، أو من إصدار أحدث",
  older: "عرض المباريات الأقدم",
  export: "تصدير",
  delete: "حذف",
  deleteAsk: "أتحذف هذه المباراة من الجهاز؟ لا يمكن استرجاعها.",

  exchange: "الملفات والوضعيات",
  saveFile: "حفظ المباراة في ملف",
  openFile: "فتح مباراة من ملف",
  exportMat: `تصدير بصيغة ${ltr(".mat")}`,
  thisPosition: "هذه الوضعية",
  positionId: `رمز الوضعية في ${ltr("GNU")}`,
  link: "رابط، مع الرمية",
  pastePosition: "العب من وضعية: ألصق نصها أو رابطها أو رمزها",
  itsRoll: "رميتها، إن وُجدت",
  download: "تنزيل اللعبة في ملف واحد",
  offline: {
    checking: "يجري تجهيز اللعب دون اتصال…",
    ready: "اللعبة جاهزة دون اتصال.",
    notReady: "اللعب دون اتصال غير جاهز بعد، وستُعاد المحاولة.",
  },

  badFile: "تعذّر فتح هذا الملف على أنه مباراة.",
  badPosition: "لا يمكن اللعب من هذه الوضعية أو بهذه الرمية.",
  reviewing: "يجري فحص الحركات…",
  stepThrough: "استعرض الحركات",
  skill: `معدّل الخطأ ${ltr("(PR)")}`,
  luck: "الحظ",
  errors: "الأخطاء",
  ratingsMean:
    "معدّل الخطأ هو ما كلّفتك اختياراتك، والأقل أفضل: دون 5 للخبير وفوق 20 للمبتدئ. " +
    `والحظ هو ما أعطاك الزهر أو أخذ منك: ${ltr("+1")} يعادل فوزًا كاملًا.`,
  gameOfMatch: "الجولة",
  wholeMatch: "المباراة كلها",
  fairDice: "نزاهة الزهر",
  commitment: `بصمة البذرة ${ltr("(SHA-256)")}`,
  seed: "البذرة",
  seedLater: "تظهر البذرة هنا عند انتهاء المباراة.",
  fairProves:
    "تتحدد رميات المباراة كلها قبل الرمية الأولى من نص سرّي اسمه البذرة. احتفظ ببصمتها الآن: إن طابقتها البذرة التي تظهر " +
    "في النهاية وأعطت الرميات نفسها، فالزهر لم يتبع مجرى اللعب. واللاعب الآلي لا يطّلع على البذرة أبدًا.",
  fairLimits:
    "هذا لا يثبت أن البذرة اختيرت عشوائيًا، ولا يمنع أحدًا من قراءتها في ملف محفوظ. " +
    "ولتطمئن تمامًا اختر البذرة بنفسك أو العب بزهر حقيقي، من «مباراة جديدة».",
  manualDice: "تُلعب هذه المباراة بزهر حقيقي، فلا يأتي من البذرة إلا رميات البداية.",
  rolls: "الرميات",
  doubles: "الدبل",
  expected: (value) => `المتوقع ${value}`,
  usualRange: "المدى المعتاد",
  usualMeans: "يبقى الزهر النزيه في المدى المعتاد 19 مرة على الأقل من كل 20.",
  face: (pips) => `ظهور الرقم ${pips}`,
  allMatch: (throws) => `أُعيد حساب الرميات من البذرة فتطابقت كلها: ${throws} من ${throws}.`,
  someDiffer: "أُعيد حساب الرميات من البذرة فاختلف بعضها.",
  everyThrow: "كل الرميات",
  command: "تحقّق بنفسك من سطر الأوامر",
};
