/** Bringing a guest's games from elsewhere: by /continue/CODE, or into an icon on the Home Screen. */

import { followPlayer } from "../../feed/store.js";
import { firstAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { shortName } from "../../lib/names.js";
import { post } from "../../net/api.js";
import { clockWarning, gamesUnderWay } from "../../net/games-at-stake.js";
import { noteHandoff, openSession } from "../../net/session.js";
import { resetSettings, sendSettings } from "../../net/settings.js";
import { navigate, route } from "../model/navigation.js";
import { state, update } from "../model/state.js";
import { form, textField } from "../widgets/fields.js";
import { showPanel, signInLink } from "./panels.js";

/** A button, not the page's loading, uses up the link: a chat app may load it for a preview. */
export async function showHandoff(/** @type {string} */ code) {
  const { player } = state.site;
  const table = new URLSearchParams(location.search).get("table");

  async function redeem() {
    await sendSettings();
    const session = await openSession(() => post("/handoffs/redeem", { code }));
    noteHandoff();
    resetSettings();
    followPlayer(session.player);
    await navigate(table ? `/t/${encodeURIComponent(table)}` : "/");
  }

  const text = _(
    "Bring your games and settings from your other device to this one. The link works once.",
  );
  if (!player || player.kind === "guest") {
    const merged =
      player && (await firstAnswer("hasBelongings"))
        ? _("What you have on this device will join them, except any game between the two devices.")
        : "";
    return showPanel(
      _("Continue here"),
      `${text} ${merged}`,
      () =>
        html`${form(_("Continue on this device"), redeem)} <a href="/">${_("Just play Hank")}</a>`,
    );
  }
  const games = await gamesUnderWay();
  const warning = _(
    "{name} is signed in here, and will be signed out. The account keeps its own games.",
    { name: shortName(player.name) },
  );
  showPanel(
    _("Continue here"),
    text,
    () =>
      html`<p><b>${warning} ${clockWarning(games)}</b></p>
        ${form(_("Sign out and continue"), redeem)} <a href="/">${_("Stay signed in")}</a>`,
  );
}

const HANDOFF = /\/continue\/[\w?=#-]+/;

let wantsNewGuest = false;

/** Before iOS 17.2, an icon starts with none of Safari's cookies. Only Apple has `standalone`. */
export const mayHaveLeftGamesInSafari = () =>
  Reflect.get(navigator, "standalone") === true && !state.site.player && !wantsNewGuest;

export function showHomeScreenWelcome() {
  /** A link that is tapped opens in Safari, so it must be pasted. @param {Record<string, string>} fields */
  function follow({ link }) {
    const path = link.match(HANDOFF)?.[0];
    return path ? navigate(path) : update({ errorText: _("That is not the link to your games.") });
  }
  function startAfresh() {
    wantsNewGuest = true;
    return route();
  }
  showPanel(
    _("Bring your games along"),
    _(
      "This icon can’t see any games that you played in the browser. To bring them, open the Play menu there, choose “{entry}”, and paste its link here.",
      { entry: _("Continue on another device") },
    ),
    () =>
      html`${form(_("Bring my games"), follow, textField(_("Link"), "link", "", { required: true }))}
      ${form(_("Play as a new guest"), startAfresh, "", "")} ${signInLink(_("Sign in instead"))}`,
  );
}
