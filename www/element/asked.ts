// What an element asks for, once any ID or match in it has been read.

import type { Asked } from "../app/first-screen.js";
import { Look } from "../app/look.js";
import { GAME_ATTRIBUTES } from "../generated/table.js";
import { loadDesk } from "../services/desk.js";
import { modeOf } from "../storage/keys.js";

export async function readAsked(host: HTMLElement): Promise<Asked> {
  const attributes = Object.fromEntries(GAME_ATTRIBUTES.map((name) => [name, host.getAttribute(name)]));
  const [{ setup, position }, mode] = [attributes, modeOf(host)];
  const hasId = typeof setup === "string" || (typeof position === "string" && /ID|^[^|]*$/i.test(position));
  if (!hasId && mode !== "replay" && mode !== "editor") return { attributes };
  const desk = await loadDesk();
  return {
    attributes: { ...attributes, ...desk.resolve(attributes) },
    match: mode === "replay" ? await desk.matchOf(host, new Look(host).language) : undefined,
    editWith: mode === "editor" ? desk : undefined,
  };
}
