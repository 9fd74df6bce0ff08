// Reads what the player brings, whether files, pasted text or one of our links, into an import.

import type { Import } from "#extras-wasm";
import type { Fault, PositionDefaults, TextContents } from "../../../generated/app.js";
import { isRefused } from "../../../platform/faults.js";
import { findLink } from "../../../platform/links.js";
import type { Extras } from "../../../platform/load-extras.js";
import type { LeftOut } from "../kinds.js";

/** A link with a whole match in it is shorter than this. */
const LONGEST_LINK = 200_000;

export interface Reader {
  extras: Extras;
  files: Import;
  defaults: Partial<PositionDefaults>;
  language: string;
}

/** With neither contents nor a fault, the input could not be fetched or read. */
export interface Read {
  contents?: TextContents;
  fault?: Fault;
  leftOut?: LeftOut[];
}

export async function readInput(input: Blob | string, reader: Reader): Promise<Read> {
  try {
    const text = typeof input === "string" ? input : await reader.extras.readText(input, reader.language);
    const plain = attempt(() => reader.files.add(text, reader.defaults));
    // A match is itself, whatever addresses its comments hold.
    const link = text.length < LONGEST_LINK && (plain.contents?.type ?? "position") === "position" && findLink(text);
    const linked = link && (await readLink(link, reader));
    return linked && (!linked.fault || plain.fault) ? linked : plain;
  } catch (error) {
    return { fault: isRefused(error) ? error.fault : undefined };
  }
}

async function readLink(link: Map<string, string>, { extras, files, defaults, language }: Reader): Promise<Read> {
  const [mode, address] = [link.get("mode")?.toLowerCase(), link.get("src")];
  const leftOut: LeftOut[] = [...link.keys()].some((name) => /^(answer|comment)/.test(name)) ? ["words"] : [];
  if (mode === "replay") {
    const text = address ? await extras.fetchText(address, language) : (link.get("match") ?? "");
    return text === undefined ? {} : attempt(() => files.add(text, defaults), leftOut);
  }
  const given = { ...((mode === "quiz" || mode === "diagram") && { rolled: "" }), ...Object.fromEntries(link) };
  const attributes = (): Record<string, string> => ({ ...given, ...extras.resolve(given) });
  return attempt(() => ({ type: "position", attributes: attributes(), hasMore: false, hasOthers: false }), leftOut);
}

function attempt(read: () => TextContents, leftOut: LeftOut[] = []): Read {
  try {
    const contents = read();
    if (contents.type === "position" && contents.hasMore) leftOut.push("rules");
    if (contents.type === "position" && contents.hasOthers) leftOut.push("positions");
    return { contents, leftOut };
  } catch (error) {
    if (isRefused(error)) return { fault: error.fault };
    throw error;
  }
}
