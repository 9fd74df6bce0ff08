// The script of demo.html: the form sets a live element's attributes, and writes the snippet that embeds the same.

import "#element";

function find<E extends Element>(selector: string): E {
  const element = document.querySelector<E>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

const form = find<HTMLFormElement>("form");
const way = find<HTMLSelectElement>("#way");
const snippet = find<HTMLTextAreaElement>("#snippet");
const copy = find<HTMLButtonElement>("#copy");
const game = document.createElement("shesh-besh");

const quoted = (text: string): string => `"${text.replace(/["&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;
const beside = (file: string): string => new URL(file, location.href).href;

function snippetOf(attributes: [string, string][]): string {
  if (way.value === "iframe") {
    const source = quoted(beside(`index.html?${new URLSearchParams(attributes).toString()}`));
    return `<iframe src=${source} title="Shesh Besh" width="100%" height="640" allow="clipboard-write"></iframe>`;
  }
  const source =
    way.value === "module"
      ? `type="module" src=${quoted(beside("shesh-besh.js"))}`
      : `src=${quoted(beside("shesh-besh.classic.js"))}`;
  return `<script ${source}></script>\n<shesh-besh${attributes.map(([name, value]) => ` ${name}=${quoted(value)}`).join("")}></shesh-besh>`;
}

function update(): void {
  const fields = [...new FormData(form)].map(([name, value]): [string, string] => [
    name,
    typeof value === "string" ? value.trim() : "",
  ]);
  // The preview is never saved, whatever the snippet says.
  for (const [name, value] of [
    ...fields.filter(([name]) => name !== "storage-key"),
    ["storage-key", "none"] as const,
  ]) {
    if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }
  snippet.value = snippetOf(fields.filter(([, value]) => value));
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
copy.addEventListener("click", () => {
  snippet.select();
  // A page that is not served over HTTPS has no clipboard, and the selection is then left for the visitor to copy.
  (navigator.clipboard as Clipboard | undefined)?.writeText(snippet.value).catch(() => {});
});
update();
find("#preview").append(game);
