/** Before iOS 17.2, an icon on the Home Screen starts with none of Safari's cookies. */

import { html } from "../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { navigate, route } from "../model/navigation.js";
import { state, update } from "../model/state.js";
import { form, textField } from "../widgets/fields.js";
import { showPanel, signInLink } from "./panels.js";

const HANDOFF = /\/continue\/[\w?=#-]+/;

let wantsNewGuest = false;

/** Only Apple's browsers have `standalone`. */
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
