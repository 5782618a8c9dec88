/** What a table's link shows to someone who has no seat there. */

import { html } from "../../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { shortName } from "../../lib/names.js";
import { readStored } from "../../lib/storage.js";
import { post } from "../../net/api.js";
import { takeSeat } from "../../table/actions/games.js";
import { nameField, rename } from "../../table/dialogs/guest-name.js";
import { route } from "../../table/model/navigation.js";
import { showError } from "../../table/model/run-action.js";
import { state } from "../../table/model/state.js";
import { form } from "../../table/widgets/fields.js";
import { offer } from "../../table/widgets/terms-list.js";
import { createGuest, needsEntryCode } from "./guest.js";
import { codeField, showPanel, signInAddress } from "./panels.js";

/** @import { Preview } from "../../net/types.js" */

/** @param {Preview} preview */
export function showInvitation(preview) {
  /** @param {Record<string, string>} fields */
  async function sitDown({ name = "", code }) {
    if (!state.site.player) await createGuest(name.trim(), code);
    else await rename(name);
    await takeSeat(post(`/tables/${preview.id}/join`)).catch((error) =>
      ["full", "not-found"].includes(error.code) ? route() : showError(error),
    );
  }

  const values = { name: shortName(preview.host) };
  const title =
    preview.host_kind === "guest"
      ? _("{name} (guest) invites you to play", values)
      : _("{name} invites you to play", values);
  showPanel(title, "", () => [
    offer(preview),
    form(_("Sit down"), sitDown, [nameField(), needsEntryCode() ? codeField() : ""]),
  ]);
}

/** @type {(id: string, preview: Preview | null) => void} */
export function showNoSeat(id, preview) {
  const [title, text] = whyNoSeat(id, preview);
  const signIn = html`<a href=${signInAddress()}>${_("Sign in")}</a>`;
  showPanel(
    title,
    text,
    () =>
      html`<a class="button primary" href="/">${_("Play Hank")}</a>
        ${state.site.player?.kind === "account" ? "" : signIn}`,
  );
}

/** A title and a text. @type {(id: string, preview: Preview | null) => string[]} */
function whyNoSeat(id, preview) {
  if (!preview) {
    return id === readStored("table")
      ? [_("This table was deleted"), _("The site no longer has it, so its game can’t go on.")]
      : [_("No table here"), _("The link may be cut short, or its table may be long gone.")];
  }
  const values = { name: shortName(preview.host) };
  const askAgain = _("Ask your friend for a new link, or host a table from the Play menu.");
  return {
    waiting: [
      _("This seat is kept"),
      preview.rated
        ? _("{name} is waiting for a ranked game, and the site chooses the opponent.", values)
        : _("{name} is waiting for a rematch, and only the last opponent can sit down.", values),
    ],
    playing: [
      _("This table is full"),
      _(
        "Both seats are taken. If one of them is yours, open it in the browser that you played in.",
      ),
    ],
    finished: [_("This game is over"), askAgain],
    cancelled: [_("This table was called off"), askAgain],
  }[preview.status];
}
