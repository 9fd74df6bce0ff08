// The Arabic words that the table and a new match need.
// A sentence about a named player is built on a noun, so that it fits a man or a woman.
// No word ends in a vowel mark, since WebKitGTK then draws the word off the line.

import type { Words } from "./en.js";
import { caller, isolated, roll } from "./format.js";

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
  code: "ar",
  variants: { "shesh-besh": "شيش بيش", mahbousa: "محبوسة", "tawla-31": "طاولة ٣١" },
  variantLines: {
    "shesh-besh": "اضرب الحجر المنفرد واسبق خصمك",
    mahbousa: "احبس الحجر المنفرد في مكانه",
    "tawla-31": "أغلق الطريق، بلا ضرب ولا حبس",
  },
  levels: ["المستجد", "المبتدئ", "الهاوي", "المتمرّس", "الحرّيف", "الأستاذ", "المعلّم"],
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

  menu: "القائمة",
  close: "إغلاق",
  goBack: "رجوع",
  starts: (name) => (name ? `البداية من نصيب ${name}` : "البداية لك"),
  turn: (name) => (name ? `دور ${name}` : "دورك"),
  toPlay: (dice) => `ارم لتلعب ${roll(dice)}`,
  refusals: {
    "no-dice-left": "لم يبق رقم تلعبه",
    "no-checker": "لا حجر لك هنا",
    "enter-first": "أدخل الحجر المضروب أولًا",
    pinned: "هذا الحجر محبوس",
    "runner-first": "أوصل حجرك الأول إلى الربع الأخير أولًا",
    backwards: "الحجر لا يرجع إلى الخلف",
    closed: "خانة مغلقة: حجران للخصم يغلقانها",
    "closed-by-one": "خانة مغلقة: في هذه اللعبة يغلقها حجر واحد",
    "closed-by-pin": "خانة مغلقة: حجرك محبوس فيها",
    "way-closed": "الخانات التي في الطريق مغلقة",
    "no-such-die": "الزهر لا يعطي هذه المسافة",
    "not-all-home": "اجمع أحجارك في الربع الأخير أولًا",
    "pinned-cannot-bear-off": "لا إخراج ولك حجر محبوس",
    "higher-checker": "ابدأ بحجر الخانة الأعلى",
    "both-dice": "يجب لعب الرقمين معًا",
    "larger-die": "يجب لعب الرقم الأكبر",
    blocked: "لا طريق لهذا الحجر",
    "not-whole": "بقي رقم يمكن لعبه",
    "too-many-steps": "خطواتها أكثر من أرقام الزهر",
    "hits-nothing": "فيها علامة الضرب وهي لا تضرب شيئًا",
    "other-position": "هذه الحركة لوضعية أخرى",
  },

  board: "الطاولة",
  place: (number) => (number === 25 ? "الحاجز" : number === 0 ? "الأحجار الخارجة" : `الخانة ${number}`),
  stack: (number, side, isPinned) => `${number} ${side === "white" ? "للأبيض" : "للأسود"}${isPinned ? " محبوس" : ""}`,
  placeStates: { empty: "لا أحجار", movable: "يمكن التحريك منها", target: "يمكن النقل إليها" },
  comma: "، ",
  dieFirst: (pips) => `العب الرقم ${pips} أولًا`,
  opened: ([white, black]) => `للأبيض ${white} وللأسود ${black}.`,
  stepped: (from, to) => (to ? `من ${from === 25 ? "الحاجز" : from} إلى ${to}` : `إخراج من ${from}`),
  blows: { hit: "ضرب", pin: "حبس" },
  winsGame: (name) => (name ? `الجولة من نصيب ${name}` : "فزت بالجولة"),
  winsMatch: (name) => (name ? `المباراة من نصيب ${name}` : "فزت بالمباراة"),
  endings: {
    single: () => "خرجت الأحجار كلها: نقطة واحدة.",
    mars: () => "مارس! لم يُخرج الخاسر أي حجر: نقطتان.",
    triple: () => "مارس ثلاثي: لم يُخرج الخاسر شيئًا وبقي له حجر في أول الطريق. 3 نقاط.",
    mother: () => "حُبست الأم على خانة البداية ولا سبيل إلى فكّها: نقطتان.",
    void: () => "حُبست الأمّان، فلا نقاط لأحد وتُلعب جولة أخرى.",
    count: (won) => `نقطة عن كل حجر بقي للخاسر: ${points(won)}.`,
    resigned: (won) => `بالانسحاب: ${points(won)}.`,
  },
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
  pass: "لا حركة",
  inMoves: { bar: isolated("الحاجز"), off: isolated("خارج") },
  score: "النتيجة",

  notSaved: "هذه المباراة لا تُحفظ: ذاكرة المتصفح ممتلئة أو ممنوعة.",
  keptAsCopy: "استمرت هذه المباراة في نافذة أخرى. النسختان محفوظتان في «مبارياتي».",
  setAside: "تعذّر فتح مباراة محفوظة، وهي باقية في «مبارياتي».",
  settingsSetAside: "تعذّرت قراءة الإعدادات المحفوظة، وقد وُضعت جانبًا.",
  notLoaded: "تعذّر تحميل جزء من اللعبة. تحقّق من الاتصال وأعد تحميل الصفحة.",
  resumedProblem: "استُؤنف اللعب من حيث توقف.",
  startAgain: "ابدأ من جديد",
  badSeed: "لا تصلح هذه البذرة.",

  betterMove: (reason) => (reason ? `هناك حركة أفضل ${reason}.` : "هناك حركة أفضل."),
  thisMove: (reason) => `هذه الحركة ${reason}.`,
  chances: (played, best) => `فرصة الفوز ${played} مقابل ${best}.`,
  expectedPoints: (played, best) => `النقاط المتوقعة ${played} مقابل ${best}.`,
  firstHint: (reason) => `الحركة الأولى ${reason}.`,
  reason(reason, name) {
    const own = (point: number): string => (name ? `الخانة ${point} عند ${name}` : `خانتك ${point}`);
    switch (reason.type) {
      case "wins-now":
        return "تحسم الجولة فورًا";
      case "guards-mother":
        return "تحمي الأم من الحبس في الدور القادم";
      case "hits":
        return `تضرب ${ofCheckers(reason.better)}${insteadOf(reason.worse)}`;
      case "pins":
        return `تحبس حجرًا على ${own(reason.point)}`;
      case "keeps-pin":
        return `تُبقي الحبس على ${own(reason.point)}`;
      case "makes-point":
        return `تغلق ${own(reason.point)}`;
      case "keeps-point":
        return `تُبقي ${own(reason.point)} مغلقة`;
      case "fewer-shots":
        return reason.better
          ? `تترك للخصم ${ofThrows(reason.better)} للإصابة من 36 بدلًا من ${reason.worse}`
          : `لا تترك للخصم رمية للإصابة، بدلًا من ${reason.worse} من 36`;
      case "longer-wall":
        return `تسد ${reason.better} ${reason.better > 10 ? "خانة" : "خانات"} متتالية${insteadOf(reason.worse)}`;
      case "bears-off":
        return `تُخرج ${ofCheckers(reason.better)}${insteadOf(reason.worse)}`;
      case "brings-home":
        return `تجعل ${ofCheckers(reason.better)} في الربع الأخير أو خارج الطاولة${insteadOf(reason.worse)}`;
      case "escapes":
        return reason.better
          ? `تترك ${ofCheckers(reason.better)} في أبعد ربع${insteadOf(reason.worse)}`
          : "تُخلي أبعد ربع";
    }
  },

  graph: (name) => `فرصة الفوز بعد كل حركة: ${name}`,
  marks: { doubtful: "حركة ضعيفة", bad: "خطأ", "very-bad": "خطأ فادح" },
  better: "الأفضل",
  which: (reason) => `فهي ${reason}`,
  learn: "تعلّم اللعب",
  lessonNumber: (number, all) => `الدرس ${number} من ${all}`,

  fixed: {
    opening: "رمية لتحديد من يبدأ",
    tie: "تعادل: تُعاد الرمية",
    enterDice: "ارم زهرك وأدخل الرقمين",
    choose: "اختر حجرًا",
    enter: "أدخل الحجر المضروب",
    place: "اختر الخانة",
    confirm: "أكّد حركتك أو تراجع",
    noPlay: "لا توجد حركة ممكنة",
    rollNow: "ارم الزهر",
    rollFirst: "ارم الزهر أولًا",
    undone: "أُلغيت الخطوة.",
    unrolled: "أُلغيت الرمية.",
    resigns: "انسحاب",
    voidGame: "جولة ملغاة",
    practice: "تدريب لا يُسجَّل",
    thinking: "لحظة…",
    netFailed: "تعذّر تحميل اللاعب الآلي.",
    hintsByChance: "أفضل الحركات، وفرصتك في الفوز بكل منها",
    hintsByPoints: "أفضل الحركات، ونقاطك المتوقعة من كل منها",
    secondLook: "نظرة أخرى؟",
    solved: "أحسنت!",
    notSolved: "حركة صحيحة، لكنها غير المطلوبة. تراجع وحاول ثانية.",
    bestMove: "أفضل حركة.",
    closeEnough: "حركة جيدة.",
    forced: "لا خيار غيرها.",
  },
  buttons: {
    roll: "ارم الزهر",
    enterDice: "أدخل الرمية",
    undo: "تراجع",
    hint: "تلميح",
    confirm: "إنهاء الدور",
    playAnyway: "العبها كما هي",
    retry: "أعد المحاولة",
    review: "مراجعة",
    nextGame: "الجولة التالية",
    rematch: "مباراة أخرى",
    leavePractice: "خروج",
    backToMatch: "العودة إلى المباراة",
    showMe: "أرِني",
    nextLesson: "الدرس التالي",
    finish: "إنهاء",
    previousMove: "الحركة السابقة",
    nextMove: "الحركة التالية",
    nextError: "الخطأ التالي",
    fromHere: "جرّب من هنا",
  },
};
