// Makes one <shesh-besh> the whole page, with the query's parameters as its attributes.

import { GAME_ATTRIBUTES } from "../generated/table.js";
import { readQuery } from "../services/links.js";
import { markWholePage } from "../services/whole-page.js";

const PARAMETERS = [...GAME_ATTRIBUTES, "lang", "theme", "storage-key"];
const TITLES = { ar: "شيش بيش", en: "Shesh Besh" };

export const isFramed: boolean = window.top !== window;

export function mount({ canGoOffline }: { canGoOffline: boolean }): void {
  const game = document.createElement("shesh-besh");
  markWholePage(game, { isFramed, canGoOffline });
  const root = document.documentElement;
  for (const [name, value] of readQuery(location.search)) if (PARAMETERS.includes(name)) game.setAttribute(name, value);
  game.id = "game";
  // Set here, since a strict policy may have blocked the page's style sheet.
  const inset = ["top", "right", "bottom", "left"].map((edge) => `env(safe-area-inset-${edge})`).join(" ");
  Object.assign(game.style, { position: "fixed", inset, width: "auto", height: "auto" });
  game.setAttribute("page-url", location.pathname);
  const heading = Object.assign(document.createElement("h1"), { textContent: document.title });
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
    const { detail } = event as CustomEvent<{ lang: "ar" | "en"; theme: string }>;
    Object.assign(root, { lang: detail.lang, dir: detail.lang === "ar" ? "rtl" : "ltr" });
    document.title = heading.textContent = TITLES[detail.lang];
    theme = detail.theme;
    followTheme();
  });
  if (!isFramed) {
    // A drag must not pull the page to reload. In a frame, this would keep the post around it from scrolling.
    root.style.overscrollBehavior = "none";
    // Firefox asks the player, so this waits until there is a move to keep.
    const keepStorage = (): void => void (navigator.storage as StorageManager | undefined)?.persist().catch(() => {});
    game.addEventListener("roll", keepStorage, { once: true });
  }
  document.getElementById("cannot-run")?.remove();
  document.querySelector("main")?.append(heading, game);
}
