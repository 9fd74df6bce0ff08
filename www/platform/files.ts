// Files to the player's device.

import { isInChatApp } from "./chat-app.js";
import { type Handover, share, shareDataOrCopy } from "./sharing.js";

/** A phone adds `.txt` to the name of anything that is called plain text. */
const TYPES = { json: "application/json", mat: "application/octet-stream" };

/**
 * Hands the player a file, which is named for their own date at `time`. A download may do nothing in a chat app's browser,
 * with no error, so there the file is shared or its text is copied.
 */
export async function download(
  text: string,
  time: number,
  extension: keyof typeof TYPES,
  name = "shesh-besh",
): Promise<Handover | "downloaded"> {
  const file = new File([text], datedName(name, time, extension), { type: TYPES[extension] });
  if (isInChatApp()) return shareDataOrCopy({ files: [file] }, text);
  downloadFile(file);
  return "downloaded";
}

export function canSharePictures(): boolean {
  return "canShare" in navigator && navigator.canShare({ files: [pictureFile(new Blob())] });
}

/** Hands a PNG to the share sheet, or where none takes files downloads it. */
export async function sharePicture(picture: Blob): Promise<void> {
  if ((await share({ files: [pictureFile(picture)] })) === "refused") savePicture(picture);
}

export function savePicture(picture: Blob): void {
  downloadFile(pictureFile(picture));
}

function pictureFile(picture: Blob): File {
  return new File([picture], datedName("shesh-besh", Date.now(), "png"), { type: "image/png" });
}

function datedName(name: string, time: number, extension: string): string {
  const date = new Date(time);
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, "0"));
  return `${name}-${day.join("-")}.${extension}`;
}

function downloadFile(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
