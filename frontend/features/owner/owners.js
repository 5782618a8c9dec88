/** The section that names and removes owners. */

import { button, html, list, nothing, sheet } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { get, post } from "../../net/api.js";
import { ownerId } from "../../net/session.js";
import { passwordForm } from "./password.js";

/** @type {import("./sections.js").Section} */
export default async function open(redraw) {
  let { owners } = await get("/owner/owners");
  /** @type {Api.Player | null} */
  let removing = null;

  /** @param {Api.Player | null} owner */
  function ask(owner) {
    removing = owner;
    redraw();
  }

  async function refresh() {
    ({ owners } = await get("/owner/owners"));
    ask(null);
  }

  /** @param {Api.Player} owner */
  function row(owner) {
    const spoken = _("Remove {name} as an owner", { name: owner.name });
    return html`<bdi translate="no">${owner.name}</bdi>
      ${owners.length > 1 ? button(_("Remove"), () => ask(owner), { spoken }) : nothing}`;
  }

  /** @param {Api.Player} owner */
  const removal = ({ id, name }) =>
    sheet(_("Remove {name} as an owner", { name }), [
      html`<p>${_("The account stays, as an ordinary member’s.")}</p>`,
      passwordForm({
        name: "remove-owner",
        button: _("Remove"),
        buttonClass: "danger",
        async send({ password }) {
          await post("/owner/owners/remove", { name, password });
          if (id === ownerId()) location.assign("/");
          else await refresh();
        },
      }),
      html`<p class="actions">${button(_("Cancel"), () => ask(null))}</p>`,
    ]);

  const naming = () =>
    sheet(_("Name another owner"), [
      html`<p>${_("An owner can do all that you can here, and can remove you.")}</p>`,
      passwordForm({
        name: "add-owner",
        fields: [{ name: "name", label: _("Their account’s name"), autocomplete: "off" }],
        button: _("Make them an owner"),
        send: (entered) => post("/owner/owners", entered).then(refresh),
      }),
    ]);

  return () =>
    html`<section class="paper sheet">${list(owners.map(row), "owner-rows")}</section>
      ${removing ? html`<div>${removal(removing)}</div>` : naming()}`;
}
