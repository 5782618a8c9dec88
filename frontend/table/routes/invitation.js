/** What a table's link shows to someone who has no seat there. */

import { html } from "../../vendor/lit-html.js";
import { allChallenges, allGames, onGamesChanged } from "../../feed/store.js";
import { _ } from "../../lib/i18n.js";
import { isolate, shortName } from "../../lib/names.js";
import { readStored } from "../../lib/storage.js";
import { post } from "../../net/api.js";
import { returnToGame, takeSeat } from "../actions/games.js";
import { askToBlock } from "../../features/blocks/table-hooks.js";
import { nameField, rename } from "../dialogs/guest-name.js";
import { route } from "../model/navigation.js";
import { isActionRunning, showError } from "../model/run-action.js";
import { state } from "../model/state.js";
import { form } from "../widgets/fields.js";
import { offer } from "../widgets/terms-list.js";
import { createGuest } from "./guest.js";
import { showPanel, signInAddress } from "./panels.js";

/** @import { Preview } from "../../net/types.js" */

// A challenge may be withdrawn, or answered on another device, while its terms are on screen.
let wasListed = false;
onGamesChanged(() => {
  if (!allGames()) return;
  const isListed = allChallenges().some(({ id }) => location.pathname === `/t/${id}`);
  if (wasListed && !isListed && state.entryPanel && !isActionRunning()) route();
  wasListed = isListed;
});

/** @param {Preview} preview */
export function showInvitation(preview) {
  /** @param {Record<string, string>} fields */
  async function sitDown({ name = "" }) {
    if (!state.site.player) await createGuest(name.trim());
    else await rename(name);
    await takeSeat(post(`/tables/${preview.id}/join`)).catch((error) =>
      ["full", "not-found"].includes(error.code) ? route() : showError(error),
    );
  }

  const hostId = preview.host_id;
  const decline = () => post(`/tables/${preview.id}/decline`).then(returnToGame);
  const answers = () =>
    preview.seating === "challenge"
      ? html`<div class="answers">
          ${form(_("Accept"), sitDown)} ${form(_("Decline"), decline, "", "")}
          ${hostId ? html`<button class="button" @click=${() => askToBlock(hostId, isolate(preview.host), returnToGame)}>${_("Block")}</button>` : ""}
        </div>`
      : form(_("Sit down"), sitDown, nameField());
  showPanel(titleOf(preview), "", () => [offer(preview), answers()]);
}

/** @param {Preview} preview */
function titleOf({ host, host_kind: kind, seating }) {
  const values = { name: isolate(host) };
  if (seating === "challenge") {
    return kind === "guest"
      ? _("{name} (guest) challenges you", values)
      : _("{name} challenges you", values);
  }
  return kind === "guest"
    ? _("{name} (guest) invites you to play", values)
    : _("{name} invites you to play", values);
}

/** @type {(id: string, preview: Preview | null) => void} */
export function showNoSeat(id, preview) {
  const [title, text] = whyNoSeat(id, preview);
  const mayWatch = preview?.watchable && preview.status === "playing";
  const signIn = html`<a href=${signInAddress()}>${_("Sign in")}</a>`;
  showPanel(
    title,
    text,
    () =>
      html`${mayWatch ? html`<a class="button primary" href="/w/${id}">${_("Watch the game")}</a>` : ""}
        <a class="button ${mayWatch ? "" : "primary"}" href="/">${_("Play Hank")}</a>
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
  const askAgain = _("Ask your friend for a new link, or host a table from the Play menu.");
  return {
    waiting: whySeatIsKept(preview),
    playing: [
      _("This table is full"),
      _(
        "Both seats are taken. If one of them is yours, open it in the browser that you played in.",
      ),
    ],
    finished: [_("This game is over"), askAgain],
    cancelled:
      preview.seating === "challenge"
        ? [_("This challenge was called off"), _("It counts for nobody.")]
        : [_("This table was called off"), askAgain],
  }[preview.status];
}

/** @param {Preview} preview */
function whySeatIsKept({ host, seating }) {
  const values = { name: shortName(host) };
  /** @type {Partial<Record<Preview["seating"], string>>} */
  const reasons = {
    ranked: _("{name} is waiting for a ranked game, and the site chooses the opponent.", values),
    rematch: _("{name} is waiting for a rematch, and only the last opponent can sit down.", values),
    challenge: _("{name} has challenged one player. If that is you, sign in first.", values),
  };
  const reason = reasons[seating];
  return reason
    ? [_("This seat is kept"), reason]
    : [_("No seat here"), _("That seat can’t be taken just now.")];
}
