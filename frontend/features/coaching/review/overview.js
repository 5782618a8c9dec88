/** The review's page while no mistake is open. */

import { firstAnswer, isInstalled } from "../../../lib/hooks.js";
import { button, html, link, linkTo, nothing } from "../../../lib/html.js";
import { _, markup } from "../../../lib/i18n.js";
import { downloadLink, downloadProblem } from "../../../pages/page.js";
import { costliest, ledger } from "./ledger.js";
import { replay } from "./replay.js";
import { describeGameResult } from "./sentences.js";

/** @import { Review } from "./review.js" */

/** @param {Review} review */
export function overview(review) {
  const { table, game } = review;
  const record = { href: `/api/tables/${table}/record`, name: `gin-rummy-${table}.json` };
  const { home, caveat, aboutRecord } = firstAnswer("gameKind", game) || {};
  return html`
    <p class="outcome">${describeGameResult(game)} ${link(home?.href, home?.label)}</p>
    ${caveat ? html`<p class="quiet">${caveat}</p>` : nothing}
    <div class="columns overview">${ledger(review)} ${costliest(review)}</div>
    ${replay(review)}
    <div class="columns">
      ${tryItAgain(review)}
      <section class="paper sheet">
        <h2>${_("The record")}</h2>
        <p>
          ${aboutRecord ?? markup("Every deal and move in one file, with which anyone can <link>check the game</link>.", { link: linkTo(isInstalled("guide") && "/fair") })}
        </p>
        <p class="actions">${downloadLink(_("Download the record"), record, "button")}</p>
        ${downloadProblem}
      </section>
    </div>
  `;
}

/** @param {Review} review */
function tryItAgain({ game, cursor: { position }, questions, retry, problem }) {
  const { seat } = game.review;
  const deal = { hand: position.hand, move: 1 };
  return html`<section class="paper sheet">
    <h2>${_("Try it again")}</h2>
    <p>
      ${_("Play hand {number} against Hank, with the scores as they stood. It counts in no statistics.", { number: position.hand })}
    </p>
    <p class="actions">
      ${button(_("With my cards"), () => retry(deal, seat))}
      ${questions.hidesHand(position.hand) ? nothing : button(_("With the other cards"), () => retry(deal, 1 - seat))}
      ${position.move > 1 ? button(_("From before this move"), () => retry(position, seat)) : nothing}
    </p>
    <p class="problem" role="alert">${problem}</p>
  </section>`;
}
