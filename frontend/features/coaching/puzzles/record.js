/** The player's run of right answers and record by theme, and the choice of a theme. */

import { dataTable, html, link, tableRow } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { puzzlesAddress, themeName, THEMES } from "../themes.js";

/** @param {Api.PuzzleRecord} record */
export const runText = ({ run, best_run: best }) =>
  _("Right in a row: {run}. Your best: {best}.", { run, best });

/** @type {(record: Api.PuzzleRecord, chosen: string | null) => unknown} */
export function recordSheet(record, chosen) {
  const byTheme = new Map(record.themes.map((each) => [String(each.theme), each]));
  const rows = [...new Set([...THEMES, ...byTheme.keys()])].map((theme) => {
    const name = themeName(theme);
    const { right, answers } = byTheme.get(theme) ?? { right: 0, answers: 0 };
    const isOffered = theme !== chosen && THEMES.includes(theme);
    return tableRow(isOffered ? link(puzzlesAddress(theme), name) : name, [
      answers ? _("{right} of {answers}", { right, answers }) : "–",
    ]);
  });
  const headings = html`<th scope="col">${_("Theme")}</th>
    <th scope="col">${_("Right answers")}</th>`;
  return html`<section class="paper sheet puzzle-record">
    <h2>${_("Your puzzles")}</h2>
    <p class="run">${runText(record)}</p>
    ${dataTable("data-table", { headings, rows })}
    <p class="actions">
      ${link(Boolean(chosen) && "/puzzles", _("Puzzles of every theme"), "button")}
      ${link("/drill", _("Practise reading the other hand"), "button")}
    </p>
  </section>`;
}
