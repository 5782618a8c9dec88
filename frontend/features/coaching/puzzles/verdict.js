/** Whether the answer was right, and why. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { withCards } from "../../../lib/cards.js";
import { strong } from "../../../lib/html.js";
import { _, markup } from "../../../lib/i18n.js";
import { analysisAddress } from "../advice/address.js";
import { comparison } from "../advice/comparison.js";
import { moveLabel } from "../advice/move-label.js";
import { positionOf, topDiscard } from "./situation.js";

/** @import { Attempt, Controls } from "./puzzles.page.js" */

/** @type {(attempt: Attempt, controls: Controls, site: Api.Site) => unknown} */
export function verdictSheet({ puzzle: { view }, played, verdict, problem }, { next }, site) {
  if (!verdict) return nothing;
  const top = topDiscard(view);
  const move = withCards(moveLabel(verdict.move, top, { isGin: verdict.moves[0].deadwood === 0 }));
  const title = !verdict.right
    ? _("There was a better move")
    : played === verdict.move
      ? _("Right!")
      : _("Right: nearly as good as the best");
  return html`<section class="paper sheet verdict" data-right=${verdict.right}>
    <h2 id="verdict" tabindex="-1">${title}</h2>
    <p class="best-move">${markup("Best: <b>{move}</b>", { move, b: strong })}</p>
    <p class="why">${withCards(verdict.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${next}>${_("Next puzzle")}</button>
      <a class="button" href=${analysisAddress(positionOf(view), site.presets)}
        >${_("Open in the analysis board")}</a
      >
    </p>
    <p class="problem" role="alert">${problem || nothing}</p>
    ${comparison(verdict, { top, played })}
  </section>`;
}
