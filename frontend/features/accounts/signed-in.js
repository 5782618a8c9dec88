/** What a signed-in player can do with the account, and a guest with their data. */

import { firstAnswer, isInstalled } from "../../lib/hooks.js";
import { foldedSheet, html, nothing, primaryLink, strong } from "../../lib/html.js";
import { _, markup } from "../../lib/i18n.js";
import { marked } from "../../lib/names.js";
import { post } from "../../net/api.js";
import { clockWarning } from "../../net/games-at-stake.js";
import { currentPassword, form, newPassword } from "../../pages/form.js";
import { ALL_RECORDS, downloadLink, downloadProblem } from "../../pages/page.js";
import { endSession, startSession } from "../../pages/change-session.js";

/**
 * @typedef {object} AccountContext
 * @property {Api.Player} player
 * @property {boolean} hasLostCode the page was reloaded while it showed a recovery code
 * @property {string | null} next where the player was going at the time
 * @property {(confirmation: string) => Promise<void>} onChanged
 * @property {(code: string) => void} onNewCode
 */

/** Above the buttons that would walk out on a timed game. @param {Api.OpenGame[]} games */
export function showClockWarning(games) {
  const onTheClock = clockWarning(games);
  const resigned = onTheClock && _("You are in a timed game just now, and will lose it.");
  document.getElementById("sign-out-warning")?.replaceChildren(onTheClock);
  document.getElementById("delete-warning")?.replaceChildren(resigned);
}

const recordsLink = () =>
  isInstalled("stats") ? downloadLink(_("Download my games"), ALL_RECORDS, "button") : nothing;

/** @param {string} id */
const warningPlace = (id) => html`<p id=${id} class="warning" role="status"></p>`;

const DELETING = {
  name: "delete",
  more: warningPlace("delete-warning"),
  button: _("Delete for good"),
  buttonClass: "danger",
};

/** @param {AccountContext} context */
function newCodeSheet({ player, hasLostCode, next, onNewCode }) {
  const lost = _(
    "Your recovery code can’t be shown again. If you didn’t keep it, get a new one here.",
  );
  return foldedSheet(
    _("Get a new recovery code"),
    html`<p>${hasLostCode ? lost : nothing} ${_("The old code will stop working.")}</p>
      ${form({
        name: "new-code",
        owner: player.name,
        fields: [currentPassword(_("Your password"))],
        button: _("Show a new code"),
        send: async (entered) =>
          onNewCode((await post("/me/recovery-code", entered)).recovery_code),
      })}
      ${next ? html`<p class="form-footer"><a href=${next}>${_("I have kept it safe")}</a></p>` : nothing}`,
    hasLostCode,
  );
}

/** @param {AccountContext} context */
export function signedIn(context) {
  const { player, hasLostCode, onChanged } = context;

  async function signOut() {
    await endSession(player, "/logout", {});
    await onChanged(_("You are signed out."));
  }

  /** @param {object} entered */
  async function changePassword(entered) {
    await startSession(player, () => post("/me/password", entered));
    await onChanged(_("Your password is changed."));
  }

  /** @param {object} entered */
  async function deleteAccount(entered) {
    await endSession(player, "/me/delete", entered);
    await onChanged(_("Your account is deleted."));
  }

  const password = currentPassword(_("Your password, to confirm"));
  const usualNote = _(
    "Signing out clears your games and settings from this device. Your account keeps them.",
  );
  return html`${hasLostCode ? newCodeSheet(context) : nothing}
    <section class="paper sheet">
      <p class="signed-in">
        ${markup("Signed in as {name}", { name: strong(html`<bdi translate="no">${marked(player.name, player.kind)}</bdi>`) })}
      </p>
      <p class="actions halves">
        ${primaryLink(isInstalled("stats") && "/profile", _("See my profile"))} ${recordsLink()}
      </p>
      ${downloadProblem}
      <p class="quiet small">${firstAnswer("signOutNote", usualNote) ?? usualNote}</p>
      ${form({
        name: "sign-out",
        more: warningPlace("sign-out-warning"),
        button: _("Sign out"),
        buttonClass: "",
        send: signOut,
      })}
    </section>
    ${foldedSheet(
      _("Change my password"),
      html`<p>${_("Your other devices will be signed out.")}</p>
        ${form({
          name: "change-password",
          owner: player.name,
          fields: [
            currentPassword(_("Current password")),
            newPassword("new_password", _("New password")),
          ],
          button: _("Change password"),
          send: changePassword,
        })}`,
    )}
    ${hasLostCode ? nothing : newCodeSheet(context)}
    ${foldedSheet(
      _("Delete my account"),
      html`<p>
          ${markup("Your name, history and rating go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.", { strong })}
        </p>
        ${form({ ...DELETING, owner: player.name, fields: [password], send: deleteAccount })}`,
    )}`;
}

/** @type {(guest: Api.Player, onChanged: (confirmation: string) => Promise<void>) => unknown} */
export function guestData(guest, onChanged) {
  async function deleteGuest() {
    await endSession(guest, "/me/delete", {});
    await onChanged(_("Your guest data is deleted."));
  }

  return foldedSheet(
    _("Delete my guest data"),
    html`<p>
        ${markup("Your name, history and settings go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.", { strong })}
      </p>
      <p class="actions">${recordsLink()}</p>
      ${downloadProblem} ${form({ ...DELETING, send: deleteGuest })}`,
  );
}
