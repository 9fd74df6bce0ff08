// Files to and from the player's device.

/** The engine refuses a save of more than 8 MB. This much is enough for it to tell, even in UTF-16. */
const MOST_BYTES_READ = 17 << 20;
const TYPES = { json: "application/json", mat: "text/plain" };

/** Hands the player a match that was started at this time. */
export function download(text: string, started: number, extension: keyof typeof TYPES): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  link.download = `shesh-besh-${new Date(started).toISOString().slice(0, 10)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Windows editors also save as UTF-16, which they mark at the start. */
export async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}
