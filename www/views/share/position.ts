import type { Extras } from "../../platform/load-extras.js";

/** A position's attributes with any ID spelt out, so that its readers need not load the reader of IDs. Throws on a bad ID. */
export function plainAttributes(extras: Extras, given: Record<string, string>): Record<string, string> {
  const attributes = { ...given, ...extras.resolve(given) };
  delete attributes.setup;
  return attributes;
}
