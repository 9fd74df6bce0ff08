// Makes one <shesh-besh> the whole page, with the address's parameters as its attributes and its children.

import { GAME_ATTRIBUTES } from "../generated/app.js";
import { commentParagraph } from "../platform/author-comment.js";
import { readParameters } from "../platform/links.js";
import { askToKeepStorage } from "../platform/storage/persistence.js";
import { markWholePage, type WholePage } from "../platform/whole-page.js";

const PARAMETERS = [...GAME_ATTRIBUTES, "lang", "theme", "board", "quick", "facing", "storage-key", "relays"];

export const isFramed: boolean = window.top !== window;

/** A link has no markup, so what an author puts inside an element has parameters of its own. */
function childOf(name: string, text: string): (Node | string)[] {
  if (name === "match") return [text];
  const [isComment, game, turn] = /^comment(?:-(\d+)-(\d+))?$/.exec(name) ?? [];
  return isComment ? [commentParagraph(text, game && turn ? { game, turn } : undefined)] : [];
}

export function mount({ canGoOffline }: { canGoOffline: boolean }): void {
  const game = document.createElement("shesh-besh");
  const root = document.documentElement;
  const heading = Object.assign(document.createElement("h1"), { textContent: document.title });
  const showLanguage: WholePage["showLanguage"] = (lang, { direction, title }) => {
    Object.assign(root, { lang, dir: direction });
    document.title = heading.textContent = title;
  };
  const page: WholePage = { isFramed, canGoOffline, showLanguage };
  markWholePage(game, page);
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    page.installPrompt = event as WholePage["installPrompt"];
  });
  for (const [name, value] of readParameters(location)) {
    if (PARAMETERS.includes(name)) game.setAttribute(name, value);
    else game.append(...childOf(name, value));
  }
  // The site owner's relays override those of a link.
  const relays = document.querySelector<HTMLMetaElement>("meta[name=relays]")?.content;
  if (relays) game.setAttribute("relays", relays);
  game.id = "game";
  // The position is set here, since a strict policy may have blocked the page's style sheet.
  const inset = ["top", "right", "bottom", "left"].map((edge) => `env(safe-area-inset-${edge})`).join(" ");
  // Chromium never scrolls the page around an iframe to the focus if that is in a fixed box.
  const position = isFramed ? "absolute" : "fixed";
  Object.assign(game.style, { position, inset, width: "auto", maxWidth: "none", height: "auto" });
  game.setAttribute("page-url", location.pathname);
  Object.assign(heading.style, { position: "absolute", margin: "0", clipPath: "inset(50%)" });

  // The browser's language decides, and the page then follows the element.
  root.removeAttribute("lang");
  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  let theme = "dark";
  const followTheme = (): void => {
    root.className = theme === "light" || (theme === "auto" && prefersLight.matches) ? "light" : "";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
  };
  prefersLight.addEventListener("change", followTheme);
  game.addEventListener("look", (event) => {
    theme = (event as CustomEvent<{ theme: string }>).detail.theme;
    followTheme();
  });
  if (!isFramed) {
    // A drag must not pull the page to reload. In a frame, this would keep the post around it from scrolling.
    root.style.overscrollBehavior = "none";
    // Firefox asks the player, so this waits until there is a move to keep.
    game.addEventListener("roll", askToKeepStorage, { once: true });
  }
  document.getElementById("cannot-run")?.remove();
  document.querySelector("main")?.append(heading, game);
}
