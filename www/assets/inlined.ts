// Stands in for fetched.ts in the classic script and the single file, which carry their files inside.

import files from "#inlined-files";
import type * as fetched from "./fetched.js";

export const tableBytes: typeof fetched.tableBytes = () => read("shesh-besh-table.wasm");
export const thinkerBytes: typeof fetched.thinkerBytes = () => read("shesh-besh-thinker.wasm");
export const deskBytes: typeof fetched.deskBytes = () => read("shesh-besh-desk.wasm");
export const decoderBytes: typeof fetched.decoderBytes = () => read("shesh-besh-decoder.wasm");
export const postBytes: typeof fetched.postBytes = () => read("shesh-besh-post.wasm");
export const netBytes: typeof fetched.netBytes = (variant) => read(`${variant}.net`);
export const fontBytes: typeof fetched.fontBytes = (font) => read(`tajawal-${font}.woff2`);
export const importPart: typeof fetched.importPart = (_, load) => load();

function read(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(files[name] ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return Promise.resolve(bytes);
}
