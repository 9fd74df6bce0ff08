// Links to positions, and the query of the full page that they open.

import { type Problem, type Variant, VARIANTS } from "../generated/table.js";

export function linkTo(page: URL, variant: Variant, { position, first, roll }: Problem): string {
  const query = new URLSearchParams({ variant, position, first, side: first, ...(roll && { roll: roll.join("-") }) });
  return new URL(`?${query.toString()}`, page).href;
}

/** A query's parameters, by their names in lower case. */
export function readQuery(search: string): Map<string, string> {
  const query = new Map([...new URLSearchParams(search)].map(([name, value]) => [name.toLowerCase(), value]));
  // A Position ID that is pasted into an address as it is has its `+` read as a space.
  const position = query.get("position");
  if (position && /^[\w/ ]{14}$/.test(position)) query.set("position", position.replace(/ /g, "+"));
  return query;
}

/** The position of a link that is somewhere in `pasted`, as text with its heading. */
export function textOfLink(pasted: string): string | undefined {
  const search = /\?[^\s#"'<>“”«»)\]]*position=[^\s#"'<>“”«»)\]]*/i.exec(pasted.replaceAll("&amp;", "&"))?.[0];
  if (!search) return undefined;
  const query = readQuery(search);
  const heading = [query.get("variant") ?? VARIANTS[0], query.get("first"), query.get("roll")];
  return `${heading.join(" ")}: ${query.get("position")}`;
}
