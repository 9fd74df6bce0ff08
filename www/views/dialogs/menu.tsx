import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Menu } from "../../generated/app.js";
import type { Installer } from "../../platform/installing.js";
import { prepareOffline } from "../../platform/offline.js";
import type { AllWords, Language } from "../../strings/index.js";
import { Row } from "../widgets/displays.js";
import { Frame } from "../widgets/frame.js";
import { Icon, type IconName } from "../widgets/icon.js";
import { Install } from "../widgets/install.js";
import { LanguageButton } from "../widgets/language.js";
import type { MenuPage } from "./kinds.js";

interface Props {
  words: AllWords;
  menu: Menu;
  pageUrl: URL | undefined;
  canGoOffline: boolean;
  installer: Installer | undefined;
  onOpen: (page: MenuPage) => void;
  onInvite: () => void;
  onReview: () => void;
  onStartAgain: () => void;
  onLanguage: (language: Language) => void;
}

export function MenuDialog({
  words,
  menu,
  pageUrl,
  canGoOffline,
  installer,
  onOpen,
  onInvite,
  onReview,
  onStartAgain,
  onLanguage,
}: Props): JSX.Element {
  const row = (page: MenuPage, icon: IconName, label: string, isOffered = true): JSX.Element => (
    <Row name={page} icon={icon} label={label} onClick={isOffered && (() => onOpen(page))} />
  );
  return (
    <Frame kind="menu" title={words.menu} corner={<LanguageButton words={words} onPick={onLanguage} />}>
      <div class="rows">
        {row("new-match", "plus", words.newMatch)}
        {pageUrl && <Row name="invite" icon="globe" label={words.inviteFriend} onClick={onInvite} />}
        {menu.hasLeftProblem && (
          <Row name="start-again" icon="again" label={words.fromPositionAgain} onClick={onStartAgain} />
        )}
        {row("challenges", "ladder", words.challenges)}
        {row("sheet", "list", words.sheet, menu.isMatch)}
        <Row name="review" icon="graph" label={words.buttons.review} onClick={menu.canReview && onReview} />
        {row("matches", "clock", words.matches)}
        {row("learn", "cap", words.learn)}
        {row("rules", "book", words.rules)}
        {row("fair-dice", "die", words.fairDice, menu.isMatch)}
        {row("exchange", "share", words.exchange)}
        {row("settings", "sliders", words.settings)}
        {row("resign", "flag", words.resign, menu.resignations.length > 0)}
        {installer && <Install words={words} installer={installer} />}
        {pageUrl && (
          <a class="row" href={new URL("shesh-besh.html", pageUrl).href} download="shesh-besh.html">
            <Icon name="save" />
            {words.download}
          </a>
        )}
      </div>
      {canGoOffline && <OfflineState words={words} />}
    </Frame>
  );
}

/** Asking also mends what is missing. */
function OfflineState({ words }: { words: AllWords }): JSX.Element {
  const [state, setState] = useState<keyof AllWords["offline"]>("checking");
  useEffect(() => void prepareOffline().then((isReady) => setState(isReady ? "ready" : "notReady")), []);
  return <p class="quiet offline">{words.offline[state]}</p>;
}
