/** On the other pages: a link that opens the table page's dialog for a challenge. */

import { _, ngettext } from "../../lib/i18n.js";
import { html } from "../../lib/html.js";
import { isolate } from "../../lib/names.js";

/** @param {{ id?: string, name: string }} player a past opponent, or with no id an account */
export function challengeLink({ id, name }, className = "challenge-link") {
  const query = new URLSearchParams(id ? { challenge: id } : { challenge: "", name });
  const label = _("Challenge {name}", { name: isolate(name) });
  return html`<a class=${className} href="/?${query}" aria-label=${label}>${_("Challenge")}</a>`;
}

/** @type {Hooks.Pages} */
export default {
  playerLink: challengeLink,
  brought: ({ challenges }) =>
    challenges && ngettext("{count} challenge to you", "{count} challenges to you", challenges),
};
