/** Whether the text has a link with an invitation or a turn in it. */
export function hasRemoteLink(text: string): boolean {
  return /#play(=|%3D)/.test(text);
}
