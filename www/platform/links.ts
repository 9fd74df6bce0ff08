// Links to positions and matches, and the parameters of the full page that they open.

export function linkTo(page: URL, attributes: Record<string, string>): string {
  return new URL(`?${new URLSearchParams(attributes).toString()}`, page).href;
}

/** The parameters of the query and of the fragment, which no server sees or limits, by their names in lower case. */
export function readParameters({ search, hash }: { search: string; hash: string }): Map<string, string> {
  const all = [search, hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]);
  // A GNU ID that is pasted into an address as it is has its `+` read as a space.
  const withPluses = (name: string, value: string): string =>
    /^(position|setup)$/i.test(name) && /^[\w/ ]{14}(:[\w/ ]{12})?$/.test(value) ? value.replace(/ /g, "+") : value;
  return new Map(all.map(([name, value]) => [name.toLowerCase(), withPluses(name, value)]));
}

/** The parameters of one of our links that is somewhere in `pasted`, with any `src` as a whole address. */
export function findLink(pasted: string): Map<string, string> | undefined {
  const words = pasted.replaceAll("&amp;", "&").split(/[\s"'<>“”«»)\]]/);
  const link = words.find((word) => /[?&#](position=|setup=|mode=replay)/i.test(word) && /[?#]/.test(word));
  if (!link) return undefined;
  const [, page = "", search = "", hash = ""] =
    /(https?:[^?#]*)?(?=[?#])(\?[^#]*)?(#.*)?$/.exec(link.replace(/[.,،؟!]+$/, "")) ?? [];
  const parameters = readParameters({ search, hash });
  const src = parameters.get("src");
  try {
    return src ? parameters.set("src", new URL(src, page || location.href).href) : parameters;
  } catch {
    return undefined;
  }
}
