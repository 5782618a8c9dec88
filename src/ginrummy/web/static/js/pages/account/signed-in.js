/** What a signed-in player can do with the account. */

import { html } from "../../../vendor/lit-html.js";
import { _, markup } from "../../lib/i18n.js";
import { post } from "../../net/api.js";
import { strong } from "../page.js";
import { currentPassword, form, newPassword } from "./form.js";

/** @import { Path } from "../../net/routes.js" */
/** @import { Player } from "../../net/types.js" */

/**
 * @param {Player} player
 * @param {(confirmation: string) => Promise<void>} reload shows the page afresh, and says what happened
 */
export function signedIn(player, reload) {
  /** @type {(path: Path<"post">, body: object, confirmation: string) => Promise<void>} */
  const change = (path, body, confirmation) => post(path, body).then(() => reload(confirmation));

  return html`<section class="paper sheet">
      <p class="signed-in">
        ${markup("Signed in as {name}", { name: strong(html`<bdi>${player.name}</bdi>`) })}
      </p>
      <p class="actions halves">
        <a class="button primary" href="/profile">${_("See my profile")}</a>
        <a class="button" href="/api/me/records" download>${_("Download my games")}</a>
      </p>
      ${form({
        name: "sign-out",
        fields: [],
        button: _("Sign out"),
        buttonClass: "",
        send: () => change("/logout", {}, _("You are signed out.")),
      })}
    </section>
    <details class="paper sheet">
      <summary>${_("Change my password")}</summary>
      <p>${_("Your other devices will be signed out.")}</p>
      ${form({
        name: "change-password",
        owner: player.name,
        fields: [
          currentPassword(_("Current password")),
          newPassword("new_password", _("New password")),
        ],
        button: _("Change password"),
        send: (entered) => change("/me/password", entered, _("Your password is changed.")),
      })}
    </details>
    <details class="paper sheet">
      <summary>${_("Delete my account")}</summary>
      <p>
        ${markup("Your name, history and rating go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.", { strong })}
      </p>
      ${form({
        name: "delete",
        owner: player.name,
        fields: [currentPassword(_("Your password, to confirm"))],
        button: _("Delete for good"),
        buttonClass: "danger",
        send: (entered) => change("/me/delete", entered, _("Your account is deleted.")),
      })}
    </details>`;
}
