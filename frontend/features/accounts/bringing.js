/** The offer to bring what this device's guest has. */

import { allAnswers } from "../../lib/hooks.js";
import { html, list, nothing } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { render } from "../../lib/render.js";
import { errorText } from "../../net/api.js";
import { clockWarning } from "../../net/games-at-stake.js";
import { hasAnything, readBelongings } from "./belongings.js";

const TYPING_PAUSE_MS = 250;

/**
 * What would come depends on the account, so `follow` is to hear the form's `input` events.
 * @param {Api.Belongings | null} belongings as they are with no account named
 * @param {Api.OpenGame[]} games those under way
 */
export function offerToBring(belongings, games) {
  if (!belongings || !hasAnything(belongings)) return { offer: nothing, follow() {} };
  const offer = document.createElement("div");
  let timer = 0;
  render(choice(belongings, games), offer);

  /** @param {HTMLInputElement} field */
  async function recount(field) {
    const name = field.value;
    // Signing in will refuse a bad name, or report an outage.
    const counted = await readBelongings(name).catch((error) => void errorText(error));
    if (counted && field.value === name) render(choice(counted, games), offer);
  }

  /** @param {{ target: HTMLInputElement }} event */
  function follow({ target }) {
    if (target.name !== "name") return;
    clearTimeout(timer);
    timer = setTimeout(recount, TYPING_PAUSE_MS, target);
  }

  return { offer, follow };
}

/** @type {(belongings: Api.Belongings, games: Api.OpenGame[]) => unknown} */
function choice(belongings, games) {
  const { brought, left, games_against_accounts: atRisk } = belongings;
  const label = brought.games
    ? ngettext(
        "Bring along {count} game that I played as a guest on this device",
        "Bring along {count} games that I played as a guest on this device",
        brought.games,
      )
    : _("Bring along what I have as a guest on this device");
  const others = allAnswers("brought", brought);
  return html`<label class="choice" ?hidden=${!hasAnything(belongings)}>
      <input type="checkbox" name="bring" aria-describedby="if-left" checked />
      <span>${label}</span>
    </label>
    <div id="if-left" class="bringing small" aria-live="polite">
      ${others.length && brought.games ? html`<p>${_("Also brought along:")}</p>` : nothing}
      ${others.length ? list(others) : nothing}
      ${whatIsLeft(belongings).map((line) => html`<p><b>${line}</b></p>`)}
      <p class="quiet">
        ${atRisk && !left.games ? _("A game against the account that you sign in to can’t come along.") : nothing}
        ${_("What you leave behind can’t be opened again on this device.")} ${clockWarning(games)}
      </p>
    </div>`;
}

/** True both before signing in and after. @type {(belongings: Api.Belongings) => string[]} */
export function whatIsLeft(belongings) {
  const games = ngettext(
    "{count} guest game is against this account, so it stays behind: nobody can hold both seats.",
    "{count} guest games are against this account, so they stay behind: nobody can hold both seats.",
    belongings.left.games,
  );
  return [...(belongings.left.games ? [games] : []), ...allAnswers("leftBehind", belongings)];
}
