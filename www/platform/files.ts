// Files to the player's device.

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
