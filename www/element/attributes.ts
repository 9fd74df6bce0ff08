// What an element asks for, once any ID or match in it has been read.

import type { Attributes } from "./first-screen.js";
import { Preferences } from "./preferences.js";
import { GAME_ATTRIBUTES } from "../generated/app.js";
import { loadExtras } from "../platform/load-extras.js";
import { modeOf } from "../platform/storage/keys.js";

export async function readAttributes(host: HTMLElement): Promise<Attributes> {
  const attributes = Object.fromEntries(GAME_ATTRIBUTES.map((name) => [name, host.getAttribute(name)]));
  const [{ setup, position }, mode] = [attributes, modeOf(host)];
  const hasId = typeof setup === "string" || (typeof position === "string" && /ID|^[^|]*$/i.test(position));
  if (!hasId && mode !== "replay" && mode !== "editor") return { attributes };
  const extras = await loadExtras();
  return {
    attributes: { ...attributes, ...extras.resolve(attributes) },
    match: mode === "replay" ? await extras.matchOf(host, new Preferences(host).language) : undefined,
    editWith: mode === "editor" ? extras : undefined,
  };
}
