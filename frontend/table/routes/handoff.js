/** /continue/CODE: a guest arrives from another device. */

import { html } from "../../vendor/lit-html.js";
import { followPlayer } from "../../feed/store.js";
import { firstAnswer } from "../../lib/hooks.js";
import { _ } from "../../lib/i18n.js";
import { shortName } from "../../lib/names.js";
import { post } from "../../net/api.js";
import { clockWarning, gamesUnderWay } from "../../net/games-at-stake.js";
import { noteHandoff, openSession } from "../../net/session.js";
import { resetSettings, sendSettings } from "../../net/settings.js";
import { navigate } from "../model/navigation.js";
import { state } from "../model/state.js";
import { form } from "../widgets/fields.js";
import { showPanel } from "./panels.js";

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
  if (player?.kind !== "account") {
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
