// The steps of an import: read, ask what must be asked, check, store, and open a single match or position.

import { listEntry } from "#app-wasm";
import type { Import } from "#extras-wasm";
import type { Fault, ImportReport, Owner, PositionDefaults } from "../../../generated/app.js";
import { hasRemoteLink } from "../../../platform/links.js";
import { loadExtras } from "../../../platform/load-extras.js";
import { storeImport } from "../../../platform/storage/my-matches.js";
import type { DialogProps } from "../props.js";
import { type Read, readInput } from "./read.js";

/** How an import stands. */
export interface ImportState {
  /** The inputs that could not be opened, each with its name if there were several. */
  refused?: { file?: string; fault?: Fault }[];
  /** The share of an export's matches that have been checked, from 0 to 1. */
  progress?: number;
  report?: ImportReport;
  failure?: "notFetched" | "notImported";
}

/** A question that the player cancels is never answered, and the import then goes no further. */
export async function runImport(
  inputs: (Blob | string)[],
  defaults: Partial<PositionDefaults>,
  props: DialogProps,
  show: (state: ImportState) => void,
): Promise<void> {
  const [first] = inputs;
  if (typeof first === "string" && hasRemoteLink(first)) return props.open({ kind: "link", text: first });
  show({});
  const extras = await loadExtras().catch(() => undefined);
  if (!extras) return show({ failure: "notFetched" });
  const reader = { extras, files: new extras.Import(), defaults, language: props.words.code };
  const all: (Read & { file?: string })[] = [];
  for (const input of inputs) {
    const file = inputs.length > 1 && input instanceof File ? input.name : undefined;
    all.push({ ...(await readInput(input, reader)), file });
  }
  const single = all.length === 1 ? all[0] : undefined;
  if (single && !single.contents) return show(single.fault ? { refused: [single] } : { failure: "notFetched" });

  const warnings = all.flatMap(({ contents, file }) =>
    contents?.type === "match" ? contents.warnings.map((warning) => ({ ...warning, file })) : [],
  );
  const leftOut = single?.leftOut ?? [];
  if (warnings.length || leftOut.length) {
    await new Promise<void>((onAnswer) => props.open({ kind: "warnings", warnings, leftOut, onAnswer }));
  }
  if (single?.contents?.type === "position") {
    const fault = props.attempt({ go: { position: Object.entries(single.contents.attributes) } });
    return show({ refused: fault && [{ fault }] });
  }
  if (all.some(({ contents }) => contents?.type === "export")) {
    await check(reader.files, await new Promise((onAnswer) => props.open({ kind: "whose", onAnswer })), show);
  }

  const merged = await storeImport(props.library, reader.files);
  reader.files.free();
  if (single?.contents?.type === "match") {
    // A match that storage has refused can still be looked at.
    const match = { id: merged?.opened?.id ?? null, record: merged?.opened?.record ?? single.contents.record };
    return props.send({ go: { match } });
  }
  const inPlay = listEntry("", props.app.record()).summary?.commitment;
  for (const { stored, entry } of merged?.writes ?? []) {
    if (!stored.record || entry.summary?.commitment !== inPlay) continue;
    props.send({ storage: { replaced: { id: stored.id, record: stored.record } } });
  }
  const refused = all.filter(({ contents }) => !contents || contents.type === "position");
  show(merged ? { report: merged.report, refused } : { failure: "notImported" });
}

/** Replays an export's matches a few at a time, and lets the page draw in between. */
async function check(files: Import, owner: Owner, show: (state: ImportState) => void): Promise<void> {
  for (let left = files.checkSome(owner), total = left; left > 0; left = files.checkSome(owner)) {
    show({ progress: 1 - left / total });
    // A timer would be slowed to once a second in a tab that is out of sight.
    const { port1, port2 } = new MessageChannel();
    await new Promise((done) => Object.assign(port1, { onmessage: done }) && port2.postMessage(0));
    port1.close();
  }
}
