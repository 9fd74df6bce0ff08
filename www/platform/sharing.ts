/** Hands text to the system's share sheet, or where there is none to the clipboard. Returns `undefined` if the player backs out. */
export async function shareOrCopy(text: string, url?: string): Promise<"shared" | "copied" | "refused" | undefined> {
  try {
    await navigator.share({ text, url });
    return "shared";
  } catch (error) {
    // The player has closed the sheet, or it is still open.
    if (error instanceof DOMException && /Abort|InvalidState/.test(error.name)) return undefined;
  }
  try {
    await navigator.clipboard.writeText(url ? `${text}\n${url}` : text);
    return "copied";
  } catch {
    return "refused";
  }
}
