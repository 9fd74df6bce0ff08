// The text of a file, in whatever encoding it was saved.

import { checkFileSize, decode } from "#extras-wasm";

/** A fetched match may have 8 MB. This much is enough to tell that it has more, even in UTF-16. */
const MOST_BYTES_FETCHED = 17 << 20;
/** Enough of a file's start to tell which limit it has. */
const START_BYTES = 2_000;

/** Throws if the file is too large. `language` is the player's, and is the hint for the file's encoding. */
export async function readText(file: Blob, language: string): Promise<string> {
  const textOf = async (part: Blob): Promise<string> => decode(new Uint8Array(await part.arrayBuffer()), language);
  checkFileSize(await textOf(file.slice(0, START_BYTES)), file.size);
  return textOf(file);
}

/** Returns `undefined` if the file cannot be fetched. */
export async function fetchText(address: string, language: string): Promise<string | undefined> {
  try {
    const { ok, body } = await fetch(new URL(address.trim(), document.baseURI), { referrerPolicy: "no-referrer" });
    if (!ok || !body) return undefined;
    const [reader, chunks] = [body.getReader(), [] as Uint8Array<ArrayBuffer>[]];
    for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      if ((size += next.value.length) > MOST_BYTES_FETCHED) await reader.cancel();
    }
    return decode(new Uint8Array(await new Blob(chunks).arrayBuffer()), language);
  } catch {
    return undefined;
  }
}
