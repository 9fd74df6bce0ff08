// The text of a file, in whatever encoding it was saved.

/** The desk refuses more than 8 MB. This much is enough for it to tell, even in UTF-16. */
const MOST_BYTES_READ = 17 << 20;

/** Windows editors also save as UTF-16, which they mark at the start, and older programs as Latin-1. */
export async function readText(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
  const marked = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : undefined;
  if (marked) return new TextDecoder(marked).decode(bytes);
  try {
    // As a stream, a file that ends in the middle of a letter is still UTF-8.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Nothing, if it cannot be had. */
export async function fetchText(address: string): Promise<string | undefined> {
  try {
    const { ok, body } = await fetch(new URL(address.trim(), document.baseURI), { referrerPolicy: "no-referrer" });
    if (!ok || !body) return undefined;
    const [reader, chunks] = [body.getReader(), [] as Uint8Array<ArrayBuffer>[]];
    for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      if ((size += next.value.length) > MOST_BYTES_READ) await reader.cancel();
    }
    return await readText(new Blob(chunks));
  } catch {
    return undefined;
  }
}
