// The text of a file, in whatever encoding it was saved.

import { decode } from "#extras-wasm";

/** The desk refuses more than 8 MB. This much is enough for it to tell, even in UTF-16. */
const MOST_BYTES_READ = 17 << 20;

/** `language` is the player's, and is the hint for the file's encoding. */
export async function readText(file: Blob, language: string): Promise<string> {
  const bytes = await file.slice(0, MOST_BYTES_READ).arrayBuffer();
  return decode(new Uint8Array(bytes), language);
}

/** Returns `undefined` if the file cannot be fetched. */
export async function fetchText(address: string, language: string): Promise<string | undefined> {
  try {
    const { ok, body } = await fetch(new URL(address.trim(), document.baseURI), { referrerPolicy: "no-referrer" });
    if (!ok || !body) return undefined;
    const [reader, chunks] = [body.getReader(), [] as Uint8Array<ArrayBuffer>[]];
    for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      if ((size += next.value.length) > MOST_BYTES_READ) await reader.cancel();
    }
    return await readText(new Blob(chunks), language);
  } catch {
    return undefined;
  }
}
