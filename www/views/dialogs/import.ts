// Opens whatever the player brings: a file, pasted text or a link.

import type { App } from "#app-wasm";
import type { Import, Fault, Variant } from "../../generated/app.js";
import { type Extras, loadExtras } from "../../platform/load-extras.js";
import { faultOf } from "../../platform/faults.js";
import { findLink, hasRemoteLink } from "../../platform/links.js";
import { carryOut } from "../../platform/storage/library.js";
import type { Matches } from "../../platform/storage/matches.js";
import type { Language } from "../../strings/index.js";
import type { Opening } from "../widgets/file-opener.js";
import type { Dialog, LeftOut } from "./kinds.js";

/** What the player has said beside a position that does not say it itself. */
export interface Beside {
  variant?: Variant;
  roll?: string;
}

interface Means {
  reports: Pick<App, "record" | "journal" | "exports">;
  matches: Matches;
  attempt: (message: (app: App) => void) => Fault | undefined;
  open: (dialog: Dialog) => void;
  change: (changes: object) => void;
}

type Admit = (text: string) => Import;
type Link = Map<string, string>;

/** A link with a whole match in it is shorter than this. */
const LONGEST_LINK = 200_000;

export async function importAnything(
  brought: Blob | string,
  beside: Beside,
  language: Language,
  means: Means,
): Promise<Opening> {
  const { reports, matches, attempt } = means;
  if (typeof brought === "string" && hasRemoteLink(brought)) {
    means.open({ kind: "link", text: brought });
    return {};
  }
  const extras = await loadExtras().catch(() => undefined);
  const text = typeof brought === "string" ? brought : await extras?.readText(brought, language).catch(() => undefined);
  if (!extras || text === undefined) return { isUnloaded: true };

  const slots = matches.all();
  const stored = slots.map((slot) => slot.text);
  const device = { ...beside, current: reports.record(), journal: reports.journal(), side: reports.exports().side };
  const importText: Admit = (text) => extras.importText(text, stored, device);
  let imported: Import | undefined;
  const opening: Opening = { fault: faultOf(() => (imported = importText(text))) };

  // A match is itself, whatever addresses its comments hold.
  const link = text.length < LONGEST_LINK && (!imported || imported.type === "position") ? findLink(text) : undefined;
  const match = link && (await matchIn(link, extras, language));
  if (match === null) return { isUnloaded: true };
  const linkFault =
    link && faultOf(() => (imported = match === undefined ? positionOf(link, extras) : importText(match)));
  if (!imported) return { fault: linkFault ?? opening.fault };

  const admitted = imported;
  const proceed = (): void => {
    opening.fault = attempt((app) => (opening.intake = carryOut(app, matches, admitted, slots)));
    // The list of matches may have grown.
    means.change({});
  };
  const warnings = admitted.type === "match" ? admitted.warnings : [];
  const leftOut = leftOutOf(admitted, linkFault ? undefined : link);
  opening.fault = undefined;
  if (warnings.length || leftOut.length) means.open({ kind: "warnings", warnings, leftOut, proceed });
  else proceed();
  return opening;
}

const modeOf = (link: Link): string | undefined => link.get("mode")?.toLowerCase();

/** That of a replay, or `null` if it could not be fetched. */
async function matchIn(link: Link, extras: Extras, language: Language): Promise<string | null | undefined> {
  if (modeOf(link) !== "replay") return undefined;
  const address = link.get("src");
  return address ? ((await extras.fetchText(address, language)) ?? null) : (link.get("match") ?? "");
}

function positionOf(link: Link, extras: Extras): Import {
  const isRolled = modeOf(link) === "quiz" || modeOf(link) === "diagram";
  const attributes = { ...(isRolled && { rolled: "" }), ...Object.fromEntries(link) };
  return {
    type: "position",
    attributes: { ...attributes, ...extras.resolve(attributes) },
    hasMore: false,
    hasOthers: false,
  };
}

function leftOutOf(imported: Import, link: Link | undefined): LeftOut[] {
  const isLeftOut: Record<LeftOut, boolean> = {
    rules: imported.type === "position" && imported.hasMore,
    positions: imported.type === "position" && imported.hasOthers,
    words: [...(link?.keys() ?? [])].some((name) => /^(answer|comment)/.test(name)),
  };
  return (Object.keys(isLeftOut) as LeftOut[]).filter((kind) => isLeftOut[kind]);
}
