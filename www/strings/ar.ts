// The Arabic words. A sentence about a named player is built on a noun, so that it fits a man or a woman.
// No word ends in a vowel mark, since WebKitGTK then draws the word off the line.

import type { Words } from "./en.js";
import { caller, ltr, roll } from "./format.js";
import { arGuide } from "./guide.ar.js";

const plurals = new Intl.PluralRules("ar");

/** A counted noun: its words for one and for two, then what follows 3 to 10, 11 to 99, and the rest. */
function counted(one: string, two: string, few: string, many: string, other: string): (number: number) => string {
  return (number) => {
    const form = plurals.select(number);
    return form === "one"
      ? one
      : form === "two"
        ? two
        : `${number} ${form === "few" ? few : form === "many" ? many : other}`;
  };
}

const points = counted("نقطة واحدة", "نقطتان", "نقاط", "نقطة", "نقطة");
// After a preposition or as an object, one and two take other endings.
const ofPoints = counted("نقطة واحدة", "نقطتين", "نقاط", "نقطة", "نقطة");
const ofCheckers = counted("حجرًا واحدًا", "حجرين", "أحجار", "حجرًا", "حجر");
const ofThrows = counted("رمية واحدة", "رميتين", "رميات", "رمية", "رمية");
const insteadOf = (worse: number): string => (worse ? ` بدلًا من ${worse}` : "");

export const ar: Words = {
  ...arGuide,
  code: "ar",
  direction: "rtl",
  languageName: "العربية",
  variants: { "shesh-besh": "شيش بيش", mahbousa: "محبوسة", "tawla-31": "طاولة ٣١" },
  variantLines: {
    "shesh-besh": "اضرب الحجر المنفرد واسبق خصمك",
    mahbousa: "احبس الحجر المنفرد في مكانه",
    "tawla-31": "أغلق الطريق، بلا ضرب ولا حبس",
  },
  levels: ["المبتدئ", "الهاوي", "المتمرّس", "الحرّيف", "الأستاذ", "المعلّم"],
  sides: { white: "الأبيض", black: "الأسود" },
  you: "أنت",
  call: caller(
    ["يك", "دو", "سه", "جهار", "بنج", "شيش"],
    ["هاب يك", "دوبارة", "دوسه", "دورجي", "دبش", "دوش"],
    "شيش بيش",
  ),
  points,
  length: (to) => (to === 0 ? "لعب مفتوح" : to === 1 ? "جولة واحدة" : `مباراة إلى ${ofPoints(to)}`),
  pips: (pips) => `المتبقي ${pips}`,

  roll: "ارم الزهر",
  enterDice: "أدخل الرمية",
  undo: "تراجع",
  confirm: "إنهاء الدور",
  hint: "تلميح",
  menu: "القائمة",
  close: "إغلاق",
  goBack: "رجوع",
  cancel: "إلغاء",
  retry: "أعد المحاولة",
  copy: "نسخ",
  copied: "نُسخ",
  loading: "يجري التحميل…",

  prompts: {
    opening: "رمية لتحديد من يبدأ",
    tie: "تعادل: تُعاد الرمية",
    enterDice: "ارم زهرك وأدخل الرقمين",
    choose: "اختر حجرًا",
    enter: "أدخل الحجر المضروب",
    place: "اختر الخانة",
    confirm: "أكّد حركتك أو تراجع",
    noPlay: "لا توجد حركة ممكنة",
  },
  starts: (name) => (name ? `البداية من نصيب ${name}` : "البداية لك"),
  turn: (name) => (name ? `دور ${name}` : "دورك"),
  rollNow: "ارم الزهر",
  toPlay: (dice) => `ارم لتلعب ${roll(dice)}`,
  rollFirst: "ارم الزهر أولًا",
  refusals: {
    "no-dice-left": "لم يبق رقم تلعبه",
    "no-checker": "لا حجر لك هنا",
    "enter-first": "أدخل الحجر المضروب أولًا",
    pinned: "هذا الحجر محبوس",
    "runner-first": "أوصل حجرك الأول إلى الربع الأخير أولًا",
    backwards: "الحجر لا يرجع إلى الخلف",
    closed: "هذه الخانة مغلقة",
    "way-closed": "الخانات التي في الطريق مغلقة",
    "no-such-die": "الزهر لا يعطي هذه المسافة",
    "not-all-home": "اجمع أحجارك في الربع الأخير أولًا",
    "pinned-cannot-bear-off": "لا إخراج ولك حجر محبوس",
    "higher-checker": "ابدأ بحجر الخانة الأعلى",
    "both-dice": "يجب لعب الرقمين معًا",
    "larger-die": "يجب لعب الرقم الأكبر",
    blocked: "لا طريق لهذا الحجر",
  },

  board: "الطاولة",
  keys: `الأسهم للتنقل على الطاولة، و${ltr("Enter")} للاختيار والوضع، و${ltr("Esc")} للترك. ${ltr("R")} للرمي، و${ltr("U")} للتراجع، و${ltr("C")} لإنهاء الدور، و${ltr("H")} للتلميح.`,
  place: (number) => (number === 25 ? "الحاجز" : number === 0 ? "الأحجار الخارجة" : `الخانة ${number}`),
  stack: (number, side, isPinned) => `${number} ${side === "white" ? "للأبيض" : "للأسود"}${isPinned ? " محبوس" : ""}`,
  placeStates: { empty: "لا أحجار", movable: "يمكن التحريك منها", target: "يمكن النقل إليها" },
  comma: "، ",
  dieFirst: (pips) => `العب الرقم ${pips} أولًا`,
  opened: ([white, black]) => `للأبيض ${white} وللأسود ${black}.`,
  stepped: (from, to) => (to ? `من ${from === 25 ? "الحاجز" : from} إلى ${to}` : `إخراج من ${from}`),
  hit: "ضرب",
  pin: "حبس",
  undone: "أُلغيت الخطوة.",

  winsGame: (name) => (name ? `الجولة من نصيب ${name}` : "فزت بالجولة"),
  winsMatch: (name) => (name ? `المباراة من نصيب ${name}` : "فزت بالمباراة"),
  voidGame: "جولة ملغاة",
  endings: {
    single: () => "خرجت الأحجار كلها: نقطة واحدة.",
    mars: () => "مارس! لم يُخرج الخاسر أي حجر: نقطتان.",
    triple: () => "مارس ثلاثي: لم يُخرج الخاسر شيئًا وبقي له حجر في أول الطريق. 3 نقاط.",
    mother: () => "حُبست الأم على خانة البداية ولا سبيل إلى فكّها: نقطتان.",
    void: () => "حُبست الأمّان، فلا نقاط لأحد وتُلعب جولة أخرى.",
    count: (won) => `نقطة عن كل حجر بقي للخاسر: ${points(won)}.`,
    resigned: (won) => `بالانسحاب: ${points(won)}.`,
  },
  nextGame: "الجولة التالية",
  rematch: "مباراة أخرى",

  newMatch: "مباراة جديدة",
  play: "العب",
  game: "اللعبة",
  opponent: "الخصم",
  friend: "صديق على هذا الجهاز",
  matchLength: "نقاط الفوز",
  colour: "لونك",
  allChoices: "طول المباراة واللون وغيرهما",
  more: "الأسماء وخيارات أخرى",
  nameOf: (side) => `اسم ${side}`,
  triple: "احتساب المارس الثلاثي",
  winnerStarts: "الفائز يبدأ الجولة التالية",
  realDice: "اللعب بزهر حقيقي",
  ownSeed: "بذرة للزهر من اختيارك",
  leaveTitle: "أتترك هذه المباراة؟",
  leave: "اتركها",
  leaveMatch: "هذه المباراة لم تنته. ستبقى في «مبارياتي» ويمكنك إكمالها لاحقًا.",
  resign: "انسحاب",
  resignAsk: (lost) => `أتنسحب من هذه الجولة؟ سيكسب خصمك ${ofPoints(lost)}.`,
  firstDie: "الزهر الأول",
  secondDie: "والآن الثاني",

  sheet: "الحركات والنتيجة",
  gameNumber: (number) => `الجولة ${number}`,
  noMoves: "لا حركات بعد.",
  pass: "لا حركة",
  score: "النتيجة",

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
  noMatches: "تُحفظ مبارياتك هنا، على هذا الجهاز وحده.",
  byLevel: "النتائج حسب المستوى",
  level: "المستوى",
  won: "فوز",
  lost: "خسارة",
  prOverTime: `معدّل أخطائك ${ltr("(PR)")} مع الوقت، والأقل أفضل`,
  unfinished: "لم تنته",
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
  pastePosition: "العب من وضعية: ألصق نصها أو رمزها",
  itsRoll: "رميتها، إن وُجدت",
  download: "تنزيل اللعبة في ملف واحد",

  notSaved: "هذه المباراة لا تُحفظ: ذاكرة المتصفح ممتلئة أو ممنوعة.",
  keptAsCopy: "استمرت هذه المباراة في نافذة أخرى. النسختان محفوظتان في «مبارياتي».",
  setAside: "تعذّر فتح مباراة محفوظة، وهي باقية في «مبارياتي».",
  settingsSetAside: "تعذّرت قراءة الإعدادات المحفوظة، وقد وُضعت جانبًا.",
  engineFailed: "تعذّر تحميل اللعبة.",
  netFailed: "تعذّر تحميل اللاعب الآلي.",
  tooOld: "هذا المتصفح أقدم من أن يشغّل اللعبة. استخدم سفاري 16.5 فما بعد، أو إصدارًا حديثًا من كروم أو فايرفوكس.",
  badAttribute: (name) => `قيمة الخاصية ${ltr(name)} غير صحيحة.`,
  badFile: "تعذّر فتح هذا الملف على أنه مباراة.",
  badPosition: "لا يمكن اللعب من هذه الوضعية أو بهذه الرمية.",
  badSeed: "لا تصلح هذه البذرة.",

  thinking: "لحظة…",
  hintsShown: "أفضل الحركات، وفرصتك في الفوز بكل منها",
  secondLook: "نظرة أخرى؟",
  betterMove: (reason) => (reason ? `هناك حركة أفضل ${reason}.` : "هناك حركة أفضل."),
  thisMove: (reason) => `هذه الحركة ${reason}.`,
  chances: (played, best) => `فرصة الفوز ${played} مقابل ${best}.`,
  playAnyway: "العبها كما هي",
  reason(reason) {
    switch (reason.type) {
      case "wins-now":
        return "تحسم الجولة فورًا";
      case "guards-mother":
        return "تحمي الأم من الحبس في الدور القادم";
      case "hits":
        return `تضرب ${ofCheckers(reason.better)}${insteadOf(reason.worse)}`;
      case "pins":
        return `تحبس حجرًا على خانتك ${reason.point}`;
      case "keeps-pin":
        return `تُبقي الحبس على خانتك ${reason.point}`;
      case "makes-point":
        return `تغلق خانتك ${reason.point}`;
      case "keeps-point":
        return `تُبقي خانتك ${reason.point} مغلقة`;
      case "fewer-shots":
        return reason.better
          ? `تترك للخصم ${ofThrows(reason.better)} من 36 تصيبك بدلًا من ${reason.worse}`
          : `لا تترك للخصم رمية تصيبك، بدلًا من ${reason.worse} من 36`;
      case "longer-wall":
        return `تسد ${reason.better} ${reason.better > 10 ? "خانة" : "خانات"} متتالية${insteadOf(reason.worse)}`;
      case "bears-off":
        return `تُخرج ${ofCheckers(reason.better)}${insteadOf(reason.worse)}`;
      case "brings-home":
        return `تجعل لك ${ofCheckers(reason.better)} في الربع الأخير أو خارج الطاولة${insteadOf(reason.worse)}`;
      case "escapes":
        return reason.better
          ? `تترك ${ofCheckers(reason.better)} في أبعد ربع${insteadOf(reason.worse)}`
          : "تُخلي أبعد ربع من أحجارك";
    }
  },

  review: "مراجعة",
  reviewing: "يجري فحص الحركات…",
  stepThrough: "استعرض الحركات",
  skill: `معدّل الخطأ ${ltr("(PR)")}`,
  luck: "الحظ",
  errors: "الأخطاء",
  ratingsMean:
    "معدّل الخطأ هو ما كلّفتك اختياراتك، والأقل أفضل: دون 5 للخبير وفوق 20 للمبتدئ. " +
    `والحظ هو ما أعطاك الزهر أو أخذ منك: ${ltr("+1")} يعادل فوزًا كاملًا.`,
  graph: (name) => `فرصة الفوز بعد كل حركة: ${name}`,
  marks: { doubtful: "حركة ضعيفة", bad: "خطأ", "very-bad": "خطأ فادح" },
  better: "الأفضل",
  which: (reason) => `فهي ${reason}`,
  gameOfMatch: "الجولة",
  wholeMatch: "المباراة كلها",
  bestMove: "أفضل حركة.",
  closeEnough: "حركة جيدة.",
  forced: "لا خيار غيرها.",
  previousMove: "الحركة السابقة",
  nextMove: "الحركة التالية",
  nextError: "الخطأ التالي",
  fromHere: "جرّب من هنا",
  practice: "تدريب لا يُسجَّل",
  toMatch: "خروج",
  backToMatch: "العودة إلى المباراة",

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
