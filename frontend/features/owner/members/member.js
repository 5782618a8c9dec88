/** What an owner can do for one member, or about them. */

import {
  button,
  copyFrom,
  foldedSheet,
  html,
  nothing,
  sheet,
  withWholeFlags,
} from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { isolate } from "../../../lib/names.js";
import { patch, post, put, remove } from "../../../net/api.js";
import { form } from "../../../pages/form.js";
import { passwordForm } from "../password.js";
import { banEffects, facts, nameWithTags } from "./facts.js";

/**
 * @param {Api.Member} member the list's own, which is kept up to date
 * @param {() => void} redraw
 * @param {() => void} back
 */
export function memberSheets(member, redraw, back) {
  /** @type {Api.HandoffLink | null} */
  let made = null;
  let copied = "";
  let renamed = "";
  const wasBanned = member.banned;
  const names = () => ({ name: isolate(member.name) });

  /** @param {Record<string, string>} entered */
  async function makeLink(entered) {
    [made, copied] = [await post(`/owner/players/${member.id}/link`, entered), ""];
    redraw();
    document.getElementById("place-link")?.focus();
  }

  /** @param {Record<string, string>} entered */
  async function rename(entered) {
    member.name = (await patch(`/owner/players/${member.id}`, entered)).player.name;
    renamed = _("The name is now {name}.", names());
    redraw();
  }

  async function toggleBan() {
    await (member.banned ? remove(`/owner/bans/${member.id}`) : put(`/owner/bans/${member.id}`));
    [member.banned, made] = [!member.banned, null];
    redraw();
  }

  /** @param {Api.HandoffLink} link */
  function linkToPassOn({ url, qr, note }) {
    async function copy() {
      copied = await copyFrom("#place-link");
      redraw();
    }
    // Closing the share sheet rejects, and is no failure.
    // eslint-disable-next-line floor/no-newer-api -- offered only where it exists
    const share = () => navigator.share({ url }).catch(() => {});
    return html`<div class="place-link">
      <p>
        ${_("Give this link to {name} alone: whoever opens it is signed in as them. It works once, within a day.", names())}
      </p>
      <img src=${qr} alt=${_("The link as a QR code")} />
      <input id="place-link" readonly aria-label=${_("Link")} .value=${url} />
      ${note ? html`<p class="quiet">${withWholeFlags(note)}</p>` : nothing}
      <p class="actions">
        ${button(_("Copy the link"), copy, { kind: "primary" })}
        ${"share" in navigator ? button(_("Share"), share) : nothing}
        <span role="status">${copied}</span>
      </p>
    </div>`;
  }

  const linkForm = () =>
    html`<p>
        ${member.kind !== "guest" ? _("If they have forgotten their password, a link lets them choose a new one.") : _("If they have lost their device, or the site’s address has changed, a link gives them their games back.")}
        ${_("Using it signs out their other devices, and they are told that you made it.")}
      </p>
      ${passwordForm({ name: "link", button: _("Make a sign-in link"), send: makeLink })}`;

  const renameForm = () =>
    html`${member.kind !== "guest" ? html`<p>${_("An account signs in by its name, so tell them the new one.")}</p>` : nothing}
      ${form({
        name: "rename",
        fields: [{ name: "name", label: _("New name"), autocomplete: "off" }],
        button: _("Rename"),
        buttonClass: "",
        send: rename,
      })}
      <p class="owner-news" role="status">${renamed}</p>`;

  const banForm = () =>
    html`<p role="status">${member.banned ? _("{name} is banned.", names()) : banEffects()}</p>
      ${form({
        name: "ban",
        button: member.banned ? _("Lift the ban") : _("Ban {name}", names()),
        buttonClass: member.banned ? "" : "danger",
        send: toggleBan,
      })}`;

  return () => [
    html`<section class="paper sheet">
      <h2 id="member" tabindex="-1">${nameWithTags(member)}</h2>
      <p class="quiet">${facts(member)}</p>
      ${member.owner ? html`<p>${_("An owner can’t be banned.")} ${_("A sign-in link can’t be used for an owner.")}</p>` : nothing}
      <p class="actions">${button(_("Back to the list"), back)}</p>
    </section>`,
    member.owner || member.banned
      ? nothing
      : sheet(_("Help them sign in"), made ? linkToPassOn(made) : linkForm()),
    foldedSheet(_("Rename"), renameForm()),
    member.owner && !member.banned ? nothing : foldedSheet(_("Ban"), banForm(), wasBanned),
  ];
}
