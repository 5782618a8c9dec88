/** What a table's link shows to someone who has no seat there. */

import { allGames, allInvitations, onGamesChanged } from "../../feed/store.js";
import { firstAnswer } from "../../lib/hooks.js";
import { html, link, primaryLink } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { isolate, marked, needsGuestMark, shortName } from "../../lib/names.js";
import { readStored } from "../../lib/storage.js";
import { post } from "../../net/api.js";
import { takeSeat } from "../actions/games.js";
import { nameField, rename } from "../dialogs/guest-name.js";
import { route } from "../model/navigation.js";
import { isActionRunning, showError, state } from "../model/state.js";
import { form } from "../widgets/fields.js";
import { offer } from "../widgets/terms-list.js";
import { createGuest } from "./guest.js";
import { showPanel, signInLink } from "./panels.js";

// An invitation may be withdrawn, or answered on another device, while its terms are on screen.
let wasListed = false;
let shownId = "";
onGamesChanged(() => {
  if (!allGames()) return;
  const isListed = allInvitations().some(({ id }) => location.pathname === `/t/${id}`);
  if (wasListed && !isListed && state.entryPanel && !isActionRunning()) route();
  wasListed = isListed;
});

/** @param {Api.Preview} preview */
export function showInvitation(preview) {
  // A seat that is kept for the player was in their list, though it may be gone from the next.
  if (shownId !== preview.id) wasListed = !["public", "private"].includes(preview.seating);
  shownId = preview.id;

  /** @param {Record<string, string>} fields */
  async function sitDown({ name = "" }) {
    if (!state.site.player) await createGuest(name.trim());
    else await rename(name);
    await takeSeat(post(`/tables/${preview.id}/join`)).catch((error) =>
      ["full", "not-found"].includes(error.code) ? route() : showError(error),
    );
  }

  const name = marked(isolate(preview.host), preview.host_kind);
  const { title, answers } = firstAnswer("invitation", preview, sitDown) ?? {
    title: needsGuestMark(preview.host, preview.host_kind)
      ? _("{name} (guest) invites you to play", { name })
      : _("{name} invites you to play", { name }),
    answers: () => form(_("Sit down"), sitDown, nameField()),
  };
  showPanel(title, "", () => [offer(preview), answers()]);
}

/** @type {(id: string, preview: Api.Preview | null) => void} */
export function showNoSeat(id, preview) {
  const [title, text] = whyNoSeat(id, preview);
  const special = (preview && firstAnswer("noSeat", preview)) ?? {};
  const instead = special.link;
  showPanel(
    special.title ?? title,
    special.text ?? text,
    () =>
      html`${primaryLink(instead?.href, instead?.label)}
      ${link("/", _("Play Hank"), instead ? "button" : "button primary")}
      ${state.site.player?.kind === "account" ? "" : signInLink(_("Sign in"))}`,
  );
}

/** A title and a text. @type {(id: string, preview: Api.Preview | null) => string[]} */
function whyNoSeat(id, preview) {
  if (!preview) {
    return id === readStored("table")
      ? [_("This table was deleted"), _("The site no longer has it, so its game can’t go on.")]
      : [_("No table here"), _("The link may be cut short, or its table may be long gone.")];
  }
  const askAgain = _("Ask your friend for a new link, or host a table from the Play menu.");
  const forRematch = _(
    "{name} is waiting for a rematch, and only the last opponent can sit down.",
    { name: marked(shortName(preview.host), preview.host_kind) },
  );
  return {
    waiting:
      preview.seating === "rematch"
        ? [_("This seat is reserved"), forRematch]
        : [_("No seat here"), _("That seat can’t be taken just now.")],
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
