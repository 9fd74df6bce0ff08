// Files to and from the player's device.

/** The engine refuses a save of more than 8 MB. This much is enough for it to tell, even in UTF-16. */
const MOST_BYTES_READ = 17 << 20;
/** A phone adds `.txt` to the name of anything that is called plain text. */
const TYPES = { json: "application/json", mat: "application/octet-stream" };

/** Hands the player a file, which is named for their own date at `time`. */
export function download(text: string, time: number, extension: keyof typeof TYPES, name = "shesh-besh"): void {
  const date = new Date(time);
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, "0"));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  link.download = `${name}-${day.join("-")}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Windows editors also save as UTF-16, which they mark at the start. */
export async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}
