/** Whether the answer to a puzzle was right, and why. */

import { withCards } from "../../../lib/cards.js";
import { button, html, link, linkTo, nothing, strong } from "../../../lib/html.js";
import { _, markup } from "../../../lib/i18n.js";
import { viewAddress } from "../advice/address.js";
import { comparison } from "../advice/comparison.js";
import { moveLabel } from "../advice/move-label.js";
import { guideAddress, puzzlesAddress, themeAdvice, themeName, THEMES } from "../themes.js";
import { runText } from "./record.js";
import { topDiscard } from "./situation.js";

/** @import { Controls, PuzzleAttempt } from "./puzzles.page.js" */

/** @type {(attempt: PuzzleAttempt, controls: Controls, site: Api.Site) => unknown} */
export function verdictSheet(
  { puzzle: { view, theme }, chosen, played, verdict, problem },
  { next },
  site,
) {
  if (!verdict) return nothing;
  const top = topDiscard(view);
  const title = !verdict.right
    ? _("There was a better move")
    : played === verdict.move
      ? _("Right!")
      : _("Right: nearly as good as the best");
  return html`<section class="paper sheet verdict" data-right=${verdict.right}>
    <h2 id="verdict" tabindex="-1">${title}</h2>
    ${bestMove(verdict, top)}
    <p class="why">${withCards(verdict.why)}</p>
    ${outcome(verdict)}
    <p class="actions">
      ${button(_("Next puzzle"), next, { kind: "primary" })}
      ${link(viewAddress(view, site.presets), _("Open in the analysis board"), "button")}
    </p>
    <p class="problem" role="alert">${problem || nothing}</p>
    ${aboutTheme(theme, chosen)}
    ${comparison(verdict, { top, played, hollywood: view.rules.hollywood })}
  </section>`;
}

/** @type {(verdict: Api.PuzzleVerdict, top: ReturnType<typeof topDiscard>) => unknown} */
export function bestMove(verdict, top) {
  const move = withCards(moveLabel(verdict.move, top, { isGin: verdict.moves[0].deadwood === 0 }));
  return html`<p class="best-move">${markup("Best: <b>{move}</b>", { move, b: strong })}</p>`;
}

/** What an answer did to the record. @param {Api.AnsweredPuzzle} verdict */
function outcome({ right, counted, record }) {
  const text = !counted
    ? _("You had answered this one in the last three days, so it doesn’t count.")
    : right
      ? runText(record)
      : _("This one will come back in three days.");
  return html`<p class="counted quiet small">${text}</p>`;
}

/**
 * For after the answer, which a theme would give away.
 * @type {(theme: Api.Puzzle["theme"], chosen: string | null) => unknown}
 */
function aboutTheme(theme, chosen) {
  if (!theme || !THEMES.includes(theme)) return nothing;
  const values = { theme: themeName(theme), link: linkTo(!chosen && puzzlesAddress(theme)) };
  return html`<p class="about-theme small">
    ${markup("This puzzle’s theme: <link>{theme}</link>.", values)} ${themeAdvice(theme)}
    ${link(guideAddress(theme), _("More in the guide"))}
  </p>`;
}
