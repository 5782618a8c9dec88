/** What a signed-in player can do with the account. */

import { html } from "../../../vendor/lit-html.js";
import { post } from "../../net/api.js";
import { currentPassword, form, newPassword } from "./form.js";

/** @import { Player } from "../../net/types.js" */

/**
 * @param {Player} player
 * @param {(news: string) => Promise<void>} reopen shows the page afresh, and says what happened
 */
export function signedIn(player, reopen) {
  /** @type {(path: string, body: object, news: string) => Promise<void>} */
  const change = (path, body, news) => post(path, body).then(() => reopen(news));

  return html`<section class="paper sheet">
      <p class="signed-in">
        Signed in as <strong><bdi>${player.name}</bdi></strong>
      </p>
      <p class="actions halves">
        <a class="button primary" href="/profile">See my profile</a>
        <a class="button" href="/api/me/records" download>Download my games</a>
      </p>
      ${form({
        name: "sign-out",
        fields: [],
        button: "Sign out",
        tone: "",
        send: () => change("/logout", {}, "You are signed out."),
      })}
    </section>
    <details class="paper sheet">
      <summary>Change my password</summary>
      <p>Your other devices will be signed out.</p>
      ${form({
        name: "change-password",
        owner: player.name,
        fields: [currentPassword("Current password"), newPassword("new_password", "New password")],
        button: "Change password",
        send: (entered) => change("/me/password", entered, "Your password is changed."),
      })}
    </details>
    <details class="paper sheet">
      <summary>Delete my account</summary>
      <p>
        Your name, history and rating go for good, and games in progress are resigned. Your
        opponents keep their own histories, without your name.
        <strong>This can’t be undone</strong>, so download your games first if you want them.
      </p>
      ${form({
        name: "delete",
        owner: player.name,
        fields: [currentPassword("Your password, to confirm")],
        button: "Delete for good",
        tone: "danger",
        send: (entered) => change("/me/delete", entered, "Your account is deleted."),
      })}
    </details>`;
}
