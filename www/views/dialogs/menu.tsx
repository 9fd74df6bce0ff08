// The menu: what a café player needs, in seven entries, and the rest one level down.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pageUrl } from "../../platform/host.js";
import { installerOf } from "../../platform/installing.js";
import { prepareOffline } from "../../platform/offline.js";
import { wholePageOf } from "../../platform/whole-page.js";
import type { AllWords } from "../../strings/index.js";
import { Row, type RowIcon } from "../widgets/displays.js";
import { Frame } from "../widgets/frame.js";
import { Icon, IconButton } from "../widgets/icon.js";
import { Install } from "../widgets/install.js";
import { LanguageButton } from "../widgets/language.js";
import type { MenuPage } from "./kinds.js";
import type { DialogProps } from "./props.js";

export function MenuDialog(props: DialogProps): JSX.Element {
  const { words, app, host, send, open, changeSettings } = props;
  const { resignations, canForfeit } = app.menu();
  const item = (name: string, icon: RowIcon, label: string, onClick: (() => void) | false): JSX.Element => (
    <Row {...{ name, icon, label, onClick }} part={`menu-item ${name}`} />
  );
  const opening = (kind: MenuPage, icon: RowIcon, label: string, isOffered = true): JSX.Element =>
    item(kind, icon, label, isOffered && (() => open({ kind })));
  const corner = (
    <>
      <LanguageButton words={words} onPick={(language) => changeSettings({ language })} />
      {props.view.screen !== "welcome" && (
        <IconButton icon="share" name="share" label={words.share} onClick={() => open({ kind: "share" })} />
      )}
    </>
  );
  return (
    <Frame kind="menu" title={words.menu} corner={corner}>
      <div class="rows">
        {item("new-match", "plus", words.newMatch, () => send({ go: "newMatchForm" }))}
        {canMoveSeat(props) ? opening("move-seat", "phone", words.moveSeat) : opening("cafe", "tea", words.cafe)}
        {opening("matches", "clock", words.matches)}
        {opening("learn", "cap", words.learn)}
        {opening("settings", "sliders", words.settings)}
        {opening("resign", "flag", words.resign, resignations.length > 0 || canForfeit)}
        <Row
          name="more"
          part="menu-item"
          icon="forward"
          label={words.moreMenu}
          note={words.moreMenuHas}
          onClick={() => open({ kind: "more" })}
        />
      </div>
      {wholePageOf(host)?.canGoOffline && <OfflineState words={words} />}
    </Frame>
  );
}

export function MoreMenu(props: DialogProps): JSX.Element {
  const { words, app, host, send, open } = props;
  const [menu, page, installer] = [app.menu(), pageUrl(host), installerOf(host)];
  const opening = (kind: MenuPage | "share-and-open", icon: RowIcon, label: string, isOffered = true): JSX.Element => (
    <Row name={kind} icon={icon} label={label} onClick={isOffered && (() => open({ kind }))} />
  );
  return (
    <Frame kind="menu" title={words.moreMenu}>
      <div class="rows">
        {menu.hasLeftPosition && (
          <Row
            name="start-again"
            icon="again"
            label={words.fromPositionAgain}
            onClick={() => send({ go: "positionAgain" })}
          />
        )}
        <Row
          name="review"
          icon="graph"
          label={words.buttons.review}
          onClick={menu.canReview && (() => send({ go: "analysis" }))}
        />
        {opening("sheet", "list", words.sheet, menu.isMatch)}
        {opening("rules", "book", words.rules)}
        {opening("fair-dice", "die", words.fairDice, menu.isMatch)}
        {opening("share-and-open", "share", words.shareAndOpen)}
        {page && (
          <Row name="invite" icon="globe" label={words.inviteFriend} onClick={() => send({ go: "invitationForm" })} />
        )}
        {canMoveSeat(props) && opening("cafe", "tea", words.cafe)}
        {installer && <Install words={words} installer={installer} />}
        {page && (
          <a class="row" href={new URL("shesh-besh.html", page).href} download="shesh-besh.html">
            <Icon name="save" />
            {words.download}
          </a>
        )}
      </div>
    </Frame>
  );
}

function canMoveSeat({ view, host }: DialogProps): boolean {
  return view.address !== null && pageUrl(host) !== undefined;
}

/** Asking whether the game plays offline also fetches any file that is missing. */
function OfflineState({ words }: { words: AllWords }): JSX.Element {
  const [state, setState] = useState<keyof AllWords["offline"]>("checking");
  useEffect(() => void prepareOffline().then((isReady) => setState(isReady ? "ready" : "notReady")), []);
  return <p class="quiet offline">{words.offline[state]}</p>;
}
