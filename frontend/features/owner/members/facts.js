/** What is shown of a member, which must tell two guests of one name apart. */

import { html, nothing } from "../../../lib/html.js";
import { _, ngettext } from "../../../lib/i18n.js";
import { isolate } from "../../../lib/names.js";
import { formatDate, nameWithKind } from "../../../pages/format.js";

/** @param {Api.Member} member */
export const nameWithTags = (member) =>
  html`${nameWithKind(member)}
  ${member.owner ? html`<span class="tag won">${_("owner")}</span>` : nothing}
  ${member.banned ? html`<span class="tag mistake">${_("banned")}</span>` : nothing}`;

/** @param {Api.Member} member */
export const facts = ({ seen_at: seenAt, games, last_opponent: opponent }) =>
  [
    _("Last seen {date}", { date: formatDate(seenAt) }),
    ngettext("{count} finished game", "{count} finished games", games),
    opponent && _("Last opponent: {name}", { name: isolate(opponent) }),
  ]
    .filter(Boolean)
    .join(" · ");

export const banEffects = () =>
  _(
    "A ban shuts the player out at once, and closes the reports about them. You can lift it under Members. It can’t stop someone from coming back as a new guest.",
  );
