/** The three ways in: signing in, signing up, and a recovery code. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { post } from "../../net/api.js";
import { counted } from "../statistics.js";
import { currentPassword, form, newPassword } from "./form.js";

/** @import { Player, Site } from "../../net/types.js" */
/** @import { Field } from "./form.js" */

/**
 * @typedef {{ player: Player, recovery_code?: string }} Welcome
 * @typedef {object} Door
 * @property {Site} site
 * @property {number} guestGames those of this device's guest, finished or open
 * @property {(welcome: Welcome) => Promise<void>} enter
 */

/** @type {Field} */
const NAME = { name: "name", label: "Name", autocomplete: "username" };

/** The same visit, `next` and all, on another of the forms. @param {string} [mode] */
function linkTo(mode) {
  const next = new URLSearchParams(location.search).get("next");
  const query = [mode, next && `next=${encodeURIComponent(next)}`].filter(Boolean).join("&");
  return query ? `/account?${query}` : "/account";
}

/** @param {Door} door */
export function signIn({ guestGames, enter }) {
  const bring = html`<label class="choice">
    <input type="checkbox" name="bring" checked />
    <span>Bring along ${counted(guestGames, "game")} that I played as a guest on this device</span>
  </label>`;
  return html`<section class="paper sheet">
      ${form({
        name: "sign-in",
        fields: [NAME, currentPassword("Password")],
        more: guestGames ? bring : nothing,
        button: "Sign in",
        send: async ({ name, password, bring: ticked }) =>
          enter(await post("/login", { name, password, bring_games: Boolean(ticked) })),
      })}
      <p class="afterword"><a href=${linkTo("forgot")}>I have forgotten my password</a></p>
    </section>
    <aside class="aside" aria-label="New here?">
      <p>
        You never need an account to play. One keeps your games on every device, and lets you play
        ranked.
      </p>
      <a class="button" href=${linkTo("new")}>Create an account</a>
    </aside>`;
}

/** @param {Door} door */
export function signUp({ site, guestGames, enter }) {
  const chosenName = site.player && !/^Guest \d+$|\(guest\)$/.test(site.player.name);
  /** @type {Field[]} */
  const fields = [
    {
      ...NAME,
      hint: "Other players will see it.",
      value: chosenName ? site.player?.name : undefined,
    },
    newPassword("password", "Password"),
  ];
  if (site.members_only && !site.player) {
    const hint = "This site is for members. Whoever runs it can give you the code.";
    fields.push({ name: "code", label: "Entry code", autocomplete: "off", hint });
  }
  return html`<section class="paper sheet">
      <p>
        Just a name and a password, with no e-mail.
        ${guestGames ? `You keep your ${counted(guestGames, "game")} so far.` : nothing}
      </p>
      ${form({
        name: "sign-up",
        fields,
        button: "Create my account",
        send: async (entered) => enter(await post("/accounts", entered)),
      })}
    </section>
    <aside class="aside" aria-label="Been here before?">
      <p>Do you have an account already?</p>
      <a class="button" href=${linkTo()}>Sign in</a>
    </aside>`;
}

/** @param {Door} door */
export const recover = ({ enter }) =>
  html`<section class="paper sheet">
      <p>
        Enter the recovery code that you were given with your account, and choose a new password.
      </p>
      ${form({
        name: "recover",
        fields: [
          NAME,
          {
            name: "recovery_code",
            label: "Recovery code",
            autocomplete: "off",
            hint: "Capitals and hyphens don’t matter.",
          },
          newPassword("new_password", "New password"),
        ],
        button: "Set my new password",
        send: async (entered) => enter(await post("/recover", entered)),
      })}
    </section>
    <aside class="aside" aria-label="No code?">
      <p>Lost the code too? Whoever runs this site can reset your password.</p>
      <a class="button" href=${linkTo()}>Back to signing in</a>
    </aside>`;
