/** The forms for signing in, signing up, and using a recovery code. */

import { _, ngettext } from "../../lib/i18n.js";
import { isChosenName } from "../../lib/names.js";
import { html, nothing } from "../../lib/html.js";
import { post } from "../../net/api.js";
import { entryCode } from "../../net/entry-code.js";
import { currentPassword, form, newPassword } from "../../pages/form.js";
import { offerToBring } from "./bringing.js";

/** @import { Field } from "../../pages/form.js" */

/**
 * @typedef {object} FormContext
 * @property {Api.Site} site
 * @property {Api.Belongings | null} belongings those of this device's guest
 * @property {Api.OpenGame[]} games the guest's that are under way
 * @property {(request: () => Promise<Api.Session>) => Promise<void>} enter
 */

/** @type {Field} */
const NAME = { name: "name", label: _("Name"), autocomplete: "username" };

/** The address of another of the forms, with the same `next`. @param {string} [mode] */
function formLink(mode) {
  const next = new URLSearchParams(location.search).get("next");
  const query = [mode, next && `next=${encodeURIComponent(next)}`].filter(Boolean).join("&");
  return query ? `/account?${query}` : "/account";
}

/** @type {(entered: Record<string, string>) => object} */
const withChoiceToBring = ({ bring, ...entered }) => ({ ...entered, bring_games: Boolean(bring) });

/** @param {FormContext} context */
export function signIn({ belongings, games, enter }) {
  const { offer, follow } = offerToBring(belongings, games);
  return html`<section class="paper sheet" @input=${follow}>
      ${form({
        name: "sign-in",
        fields: [NAME, currentPassword(_("Password"))],
        more: offer,
        button: _("Sign in"),
        send: (entered) => enter(() => post("/login", withChoiceToBring(entered))),
      })}
      <p class="form-footer">
        <a href=${formLink("forgot")}>${_("I have forgotten my password")}</a>
      </p>
    </section>
    <aside class="aside" aria-label=${_("New here?")}>
      <p>
        ${_("You never need an account to play. One keeps your games on every device, and lets you play ranked.")}
      </p>
      <a class="button" href=${formLink("new")}>${_("Create an account")}</a>
    </aside>`;
}

/** @param {FormContext} context */
export function signUp({ site, belongings, enter }) {
  const count = belongings?.brought.games;
  const chosenName = site.player && isChosenName(site.player.name);
  /** @type {Field[]} */
  const fields = [
    {
      ...NAME,
      hint: _("Other players will see it."),
      value: chosenName ? site.player?.name : undefined,
    },
    newPassword("password", _("Password")),
  ];
  if (site.members_only && !site.player) {
    const hint = _("This site is for members. Whoever runs it can give you the code.");
    const value = entryCode() ?? undefined;
    fields.push({ name: "code", label: _("Entry code"), autocomplete: "off", hint, value });
  }
  return html`<section class="paper sheet">
      <p>
        ${_("Just a name and a password, with no email.")}
        ${count ? ngettext("You keep your {count} game so far.", "You keep your {count} games so far.", count) : nothing}
        ${count ? _("If you play on another device too, you will need to sign in there.") : nothing}
      </p>
      ${form({
        name: "sign-up",
        fields,
        button: _("Create my account"),
        send: (entered) => enter(() => post("/accounts", entered)),
      })}
    </section>
    <aside class="aside" aria-label=${_("Been here before?")}>
      <p>${_("Do you have an account already?")}</p>
      <a class="button" href=${formLink()}>${_("Sign in")}</a>
    </aside>`;
}

/** @param {FormContext} context */
export function recover({ belongings, games, enter }) {
  const { offer, follow } = offerToBring(belongings, games);
  return html`<section class="paper sheet" @input=${follow}>
      <p>
        ${_("Enter the recovery code that you were given with your account, and choose a new password.")}
        ${_("Your other devices will be signed out.")}
      </p>
      ${form({
        name: "recover",
        fields: [
          NAME,
          {
            name: "recovery_code",
            label: _("Recovery code"),
            autocomplete: "off",
            hint: _("Capitals and hyphens don’t matter."),
          },
          newPassword("new_password", _("New password")),
        ],
        more: offer,
        button: _("Set my new password"),
        send: (entered) => enter(() => post("/recover", withChoiceToBring(entered))),
      })}
    </section>
    <aside class="aside" aria-label=${_("No code?")}>
      <p>${_("Lost the code too? Whoever runs this site can reset your password.")}</p>
      <a class="button" href=${formLink()}>${_("Back to signing in")}</a>
    </aside>`;
}
