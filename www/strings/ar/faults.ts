// Why an input was refused, in Arabic.

import type {
  Expected,
  Fault,
  FileFault,
  IdFault,
  TranscriptFault,
  NoDouble,
  SetupFault,
  TextFault,
} from "../../generated/app.js";
import { table } from "./table.js";
import { isolated, ltr, roll, worded, type Wordings } from "../format.js";

const quoted = (text: string): string => `«${isolated(text)}»`;

const expectations: Wordings<Expected> = {
  text: "نصًا",
  "some-text": "نصًا غير فارغ",
  flag: `${ltr("true")} أو ${ltr("false")}`,
  number: "عددًا",
  whole: ({ least, most }) => `عددًا صحيحًا من ${least} إلى ${most}`,
  "one-of": ({ choices }) => `واحدة من هذه: ${choices.map(ltr).join("، ")}`,
  roll: `رقمين من 1 إلى 6، مثل ${ltr("6-5")}`,
  score: `نقاط الأبيض ثم نقاط الأسود، مثل ${ltr("2-3")}`,
  object: "مجموعة حقول",
  list: "قائمة",
  move: "حركة",
};

const texts: Wordings<TextFault> = {
  "unknown-word": ({ word }) => `تعذّر فهم ${quoted(word)}.`,
  "too-large": ({ number }) => `العدد ${number} كبير جدًا.`,
  "no-such-point": ({ number }) => `لا توجد خانة رقمها ${number}.`,
  "point-missing-before": ({ sign }) => `ينقص رقم خانة قبل ${quoted(sign)}.`,
  "point-missing-at-end": "ينقص رقم خانة في آخر النص.",
  "needs-two-sides": "اكتب أحجار اللاعبين، وبينهما العلامة «|» مرة واحدة.",
  "lists-borne-off": "الأحجار الخارجة لا تُكتب.",
  "needs-count": ({ point }) => `ينقص عدد الأحجار بعد ${ltr(`${point}x`)}.`,
  "too-many-checkers": ({ count }) => `عدد أحجار أحد اللاعبين ${count}، والحد الأقصى 15.`,
  "needs-target": ({ from }) => `تنقص الخانة التي يذهب إليها حجر الخانة ${from}، كما في ${ltr("13/8")}.`,
  "bad-repeat": `التكرار عدد من 1 إلى 4 بين قوسين، كما في ${ltr("8/5(2)")}.`,
  "other-roll": ({ written, rolled }) => `الحركة مكتوبة للرمية ${roll(written)}، والرمية الآن ${roll(rolled)}.`,
};

const setups: Wordings<SetupFault> = {
  "no-bar": ({ variant }) => `لا حاجز في لعبة ${table.variants[variant]}.`,
  "no-pins": ({ variant }) => `لا حبس في لعبة ${table.variants[variant]}.`,
  "loose-pin": ({ point }) => `الحجر المحبوس على الخانة ${point} يجب أن يكون وحده، وفوقه حجر طليق للخصم.`,
  "shared-point": ({ point, mirrored }) => `اللاعبان على خانة واحدة: هي ${point} لأحدهما و${mirrored} للآخر.`,
  "already-over": "الجولة منتهية في هذه الوضعية.",
  deadlock: "كل لاعب يسد طريق الآخر، ولا مخرج من ذلك.",
};

const noDoubles: Record<NoDouble, string> = {
  "no-cube": "هذه المباراة بلا مكعب مضاعفة.",
  crawford: "لا مضاعفة في جولة كروفورد.",
  "not-owner": "المكعب مع اللاعب الآخر.",
  "at-most": "لا يزيد المكعب على 64.",
  "too-early": "لا مضاعفة قبل الحركة الأولى.",
  declined: "اختار اللاعب أن يرمي.",
};

const ids: Record<IdFault, string> = {
  "not-found": `ليس في النص رمز ${ltr("XGID")} ولا رمز ${ltr("GNU")}.`,
  "bad-xgid": `رمز ${ltr("XGID")} تالف أو ناقص.`,
  "bad-match-id": `رمز المباراة ${ltr("(Match ID)")} تالف أو ناقص.`,
  "cube-too-high": "المكعب فيه أعلى من 64.",
  beaver: `فيه مضاعفة مضادة ${ltr("(beaver)")}، وهي لا تُلعب هنا.`,
};

const mats: Wordings<TranscriptFault> = {
  "no-games": "ليس هذا ملف مباراة: لا جولة فيه.",
  "too-long": "المباراة أطول من 99 نقطة.",
  "no-length": "طول المباراة غير مذكور، فاعتُبرت لعبًا مفتوحًا.",
  "wrong-score": "النتيجة لا توافق الجولات التي قبلها.",
  "wrong-cube": "المضاعفة ليست إلى ضعف قيمة المكعب.",
  unreadable: ({ text }) => `تعذّر فهم ${quoted(text)}.`,
  "after-the-end": "المباراة انتهت قبل هذا، فتُركت بقية الجولات.",
  "unread-line": "تعذّر فهم هذا السطر، فتُرك.",
  "second-match": "تبدأ هنا مباراة أخرى، ولم تُفتح.",
  "other-variation": ({ name }) => `المباراة من نوع ${quoted(name)}، وهو لا يُلعب هنا.`,
  jacoby: "قاعدة جاكوبي لا تُلعب هنا. تبقى نتائج الجولات كما هي، لكن المدرب يحسب كل مارس.",
  "no-score": "النتيجة قبل هذه الجولة غير مذكورة.",
  "cut-short": ({ cause }) => `${faultText(cause)} تُحفظ الجولة حتى هنا، مع نتيجتها.`,
  "illegal-play": "الحركة مخالفة للقواعد. تبقى كما كُتبت، ولا تدخل في التقييم.",
  "blocked-play": "الحركة تنزل في خانة يغلقها الخصم، فتُرك ذلك الحجر في مكانه.",
  "unsure-starter": "لا شيء يبيّن صاحب هذه الحركة، فاعتُبرت للاعب العمود الأيسر.",
  "unsure-winner": ({ winner }) =>
    `لا يحسم الملف من الفائز، فاعتُبر لاعب العمود ${winner === "white" ? "الأيسر" : "الأيمن"} هو الفائز.`,
  "unsure-points": ({ points }) => `لا يحسم الملف نقاط هذه الجولة، فاعتُبرت ${points}.`,
};

const files: Record<FileFault, string> = {
  empty: "لا شيء فيه.",
  sgf: `هذا ملف ${ltr(".sgf")}، لا نص ${ltr(".mat")}.`,
  xg: `هذا نص من ملف ${ltr(".xg")}. افتح الملف نفسه.`,
  "damaged-sgf": `هذا ملف ${ltr(".sgf")} تالف أو ناقص.`,
  "other-game": `هذا ملف ${ltr(".sgf")} للعبة غير الطاولة.`,
  "damaged-xg": `هذا ملف ${ltr(".xg")} تالف أو ناقص.`,
  "damaged-zip": "هذا ملف مضغوط تالف أو ناقص أو مقفل بكلمة سر.",
  "too-much": "فيه أكثر بكثير مما في أي مباراة.",
  "too-many-files": "الملفات أكثر من 100,000. استوردها على دفعات.",
  "files-too-large": "مجموع الملفات أكبر من 20 غيغابايت. استوردها على دفعات.",
  zip: "هذا ملف مضغوط. فك ضغطه، ثم افتح أحد ملفاته.",
  "gnu-text": `هذا تقرير نصي من ${ltr("GNU Backgammon")}، ولا يُفتح هنا. صدّر المباراة بصيغة ${ltr(".mat")}.`,
  "not-text": "ليس هذا ملف نص.",
  "lines-joined": "هذه مباراة اتصلت أسطرها ببعضها. افتح الملف نفسه.",
  unknown: "ليس فيه مباراة ولا رمز ولا وضعية.",
};

const faults: Wordings<Fault> = {
  "must-be": ({ name, expected }) => `قيمة ${quoted(name)} يجب أن تكون ${worded(expectations, expected)}.`,
  "no-such-option": ({ name }) => `لا يوجد خيار اسمه ${quoted(name)}.`,
  "too-long": ({ name, most }) => `قيمة ${quoted(name)} أطول من ${most} حرف.`,
  "roll-needs-position": "لا تُحدَّد الرمية إلا مع وضعية.",
  "nothing-to-ask": "المسألة تحتاج إلى رمية، أو إلى مكعب يمكن أن يُضاعَف به.",
  "no-move-to-ask": "لا يتحرك أي حجر بهذه الرمية، فلا مسألة فيها.",
  "no-cube-in": ({ variant }) => `لا مكعب مضاعفة في لعبة ${table.variants[variant]}.`,
  "not-crawford": "جولة كروفورد تحتاج إلى المكعب، وإلى لاعب تنقصه نقطة واحدة للفوز بالمباراة.",
  "cube-in-crawford": "لا يكون المكعب مضاعَفًا في جولة كروفورد.",
  "no-randomness": "هذا المتصفح لا يعطي أرقامًا عشوائية، فاختر بنفسك كلمة لخلط الزهر.",
  "unreadable-position": ({ cause }) => worded(texts, cause),
  "bad-id": ({ cause }) => ids[cause],
  unplayable: ({ cause }) => worded(setups, cause),
  "unreadable-move": ({ cause }) => worded(texts, cause),
  "illegal-move": ({ text, dice, cause }) =>
    `لا يجوز ${text ? `لعب ${ltr(text)}` : "ترك الدور"} بالرمية ${roll(dice)}. ${table.refusals[cause]}.`,
  "ambiguous-move": ({ text, routes }) => `الحركة ${ltr(text)} تحتمل ${routes.map(ltr).join(" أو ")}.`,
  "roll-needed": "الزهر حقيقي، فأدخل الرمية.",
  "not-manual": "لا تُدخَل الرمية إلا مع الزهر الحقيقي.",
  "not-the-set-roll": ({ due, given }) => `الرمية الأولى هي ${roll(due)} وليست ${roll(given)}.`,
  "not-the-seeds-roll": ({ due, given }) => `كلمة خلط الزهر تعطي ${roll(due)} ولا تعطي ${roll(given)}.`,
  "link-missing": "تحتاج رمية إلى حلقة لم يكشفها اللاعب البعيد.",
  "wrong-link": "إحدى حلقات الزهر لا تناسب سلسلتها.",
  "wrong-phase": "لا يمكن ذلك في تلك اللحظة من المباراة.",
  "out-of-turn": ({ side }) => `ليس هذا دور ${table.sides[side]}.`,
  "nothing-to-undo": "لا توجد خطوة تتراجع عنها.",
  "cannot-double": ({ cause }) => noDoubles[cause],
  "not-doubled": "لم يطلب أحد المضاعفة.",
  unanswered: "يجب قبول المضاعفة أو رفضها أولًا.",
  "bad-save": ({ action, cause }) => (action ? `في الخطوة ${action}: ` : "") + faultText(cause),
  "save-too-large": "الملف أكبر من 8 ميغابايت.",
  "export-too-large": "الملف أكبر من 200 ميغابايت.",
  "not-json": "المحتوى ناقص، أو ليس بصيغة حفظ المباريات.",
  newer: "المباراة محفوظة بإصدار أحدث من اللعبة.",
  missing: ({ name }) => `ينقص الحقل ${quoted(name)}.`,
  "wrong-seed": "كلمة خلط الزهر لا تطابق بصمتها.",
  "unreadable-action": "تعذّر فهم الخطوة.",
  "not-for-mat": `ملف ${ltr(".mat")} لا يحفظ إلا شيش بيش، ومن ترتيب البداية.`,
  "bad-mat": ({ cause }) => worded(mats, cause),
  "bad-file": ({ cause }) => files[cause],
  "not-for-id": `رمز ${ltr("XGID")} لا يحفظ إلا شيش بيش.`,
  "bad-net": table.fixed.netFailed,
};

export function faultText(fault: Fault): string {
  return worded(faults, fault);
}
