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
const language = find<HTMLSelectElement>("[name=lang]");
const copied = find<HTMLElement>("#copied");
const game = document.createElement("shesh-besh");

/** With the post's whole address, the game can keep a match for each post. */
const FRAME_ALLOWS = 'allow="clipboard-write" referrerpolicy="no-referrer-when-downgrade"';

const quoted = (text: string): string => `"${text.replace(/["&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;
const beside = (file: string): string => new URL(file, location.href).href;

function snippetOf(attributes: [string, string][]): string {
  if (way.value === "iframe") {
    const source = quoted(beside(`index.html?${new URLSearchParams(attributes).toString()}`));
    return `<iframe src=${source} title="Shesh Besh" width="100%" height="640" style="max-height: 94vh" ${FRAME_ALLOWS}></iframe>`;
  }
  const source =
    way.value === "module"
      ? `type="module" src=${quoted(beside("shesh-besh.js"))}`
      : `src=${quoted(beside("shesh-besh.classic.js"))}`;
  return `<script ${source}></script>\n<shesh-besh${attributes.map(([name, value]) => ` ${name}=${quoted(value)}`).join("")}></shesh-besh>`;
}

/** The attributes that the form asks for. One that is empty is to be left out. */
function chosen(): Map<string, string> {
  const fields = new Map(
    [...new FormData(form)].map(([name, value]) => [name, typeof value === "string" ? value.trim() : ""]),
  );
  // A problem is for the reader to play, whatever their colour.
  fields.set("first", fields.get("position") ? (fields.get("side") ?? "") : "");
  if (!fields.get("storage-key")) fields.set("storage-key", fields.get("key") ?? "");
  fields.delete("key");
  return fields;
}

function update(): void {
  // A frame cannot see the language of a post on another site.
  const isFrame = way.value === "iframe";
  find<HTMLOptionElement>("[name=lang] [value='']").disabled = isFrame;
  if (isFrame && !language.value) language.value = "ar";
  const fields = chosen();
  snippet.value = snippetOf([...fields].filter(([, value]) => value));
  copied.textContent = "";
  // The preview is never saved, whatever the snippet says.
  for (const [name, value] of fields.set("storage-key", "none")) {
    if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }
}

async function copySnippet(): Promise<void> {
  snippet.select();
  try {
    await navigator.clipboard.writeText(snippet.value);
    copied.textContent = "Copied · تم النسخ";
  } catch {
    // A page that is not served over HTTPS has no clipboard.
    copied.textContent = "Selected: copy it yourself · حُدّد النص، فانسخه بنفسك";
  }
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
copy.addEventListener("click", () => void copySnippet());
update();
find("#preview").append(game);
