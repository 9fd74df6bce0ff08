// The steps of an import: read, ask what must be asked, check, store, and open a single match or position.

import type { PositionDefaults } from "../../../generated/app.js";
import { hasRemoteLink } from "../../../platform/remote-link.js";
import { loadMatches } from "../../../platform/load-matches.js";
import type { ImportInput, ImportState } from "../kinds.js";
import type { DialogProps } from "../props.js";
import { importMany } from "./many.js";
import { type Reader, readInput } from "./read.js";
import { checkExports, store } from "./store.js";

export interface ImportOptions {
  /** What holds for a position that does not say it itself. */
  defaults?: Partial<PositionDefaults>;
  /** Whether a position is to be analysed, and not played. */
  shouldAnalyse?: boolean;
}

type Show = (state: ImportState) => void;

/** A question that the player cancels is never answered, and the import then goes no further. */
export async function runImport(
  inputs: ImportInput[],
  options: ImportOptions,
  props: DialogProps,
  show: Show,
): Promise<void> {
  const [first] = inputs;
  if (typeof first === "string" && hasRemoteLink(first)) return props.open({ kind: "link", text: first });
  show({});
  if (typeof first === "string") return importOne(first, options, props, show);
  const wasm = await loadMatches().catch(() => undefined);
  if (!wasm) return show({ failure: "notFetched" });
  const isLoneFile = first instanceof File && inputs.length === 1 && !first.webkitRelativePath;
  if (isLoneFile && !(await wasm.isZipFile(first))) return importOne(first, options, props, show);
  const files = inputs.filter((input) => typeof input !== "string");
  return importMany(files, wasm, props, show);
}

async function importOne(
  input: File | string,
  { defaults = {}, shouldAnalyse }: ImportOptions,
  props: DialogProps,
  show: Show,
): Promise<void> {
  const reader: Reader = { defaults, language: props.words.code };
  const { contents, fault, leftOut = [] } = await readInput(input, reader);
  if (!contents) return show(fault ? { refused: [{ fault }] } : { failure: "notFetched" });
  const warnings = contents.type === "match" ? contents.warnings : [];
  if (warnings.length || leftOut.length) {
    await new Promise<void>((onAnswer) => props.open({ kind: "warnings", warnings, leftOut, onAnswer }));
  }
  if (contents.type === "position") {
    const position = Object.entries(contents.attributes);
    const fault = props.attempt({ go: shouldAnalyse ? { positionAnalysis: position } : { position } });
    return show({ refused: fault && [{ fault }] });
  }
  if (!reader.files) return;
  if (contents.type === "export") await checkExports(reader.files, props, show);
  const merged = await store(reader.files, true, props);
  if (contents.type === "export") return show(merged ? { report: merged.report } : { failure: "notImported" });
  // A match that storage has refused can still be looked at.
  props.send({ go: { match: { id: merged?.opened?.id ?? null, record: merged?.opened?.record ?? contents.record } } });
}
