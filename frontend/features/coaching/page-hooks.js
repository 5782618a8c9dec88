/** The profile's grade, over the last several games and as a chart, and what to work on. */

import { _, ngettext } from "../../lib/i18n.js";
import { html, nothing } from "../../lib/html.js";
import { levelName } from "../../lib/labels.js";
import { get } from "../../net/api.js";
import { lineChart } from "../../pages/chart.js";
import { formatDate, formatList } from "../../pages/format.js";

const GRADES = ["learner", "beginner", "casual", "strong", "expert"];
const GAMES_CHARTED = 40;

/**
 * From 0 to 4, with each grade in a band of the same height around its own line.
 * @type {(errorRate: number, limits: Api.Progress["limits"]) => number}
 */
function height(errorRate, { expert, strong, casual, beginner }) {
  const rates = [0, expert, strong, casual, beginner, 2 * beginner];
  const heights = [4, 3.5, 2.5, 1.5, 0.5, 0];
  const upper = rates.findIndex((rate) => rate > errorRate);
  if (upper < 0) return 0;
  const share = (errorRate - rates[upper - 1]) / (rates[upper] - rates[upper - 1]);
  return heights[upper - 1] + share * (heights[upper] - heights[upper - 1]);
}

/** @param {Api.Progress} progress */
function chart({ games, limits }) {
  const charted = games
    .filter(({ grade, helped }) => grade && !helped)
    .slice(0, GAMES_CHARTED)
    .reverse();
  const latest = charted.slice(-5).map(({ grade }) => levelName(String(grade)));
  const dates = new Set([charted[0], charted[charted.length - 1]].map(({ at }) => formatDate(at)));
  return html`${lineChart({
      description: _("Your grade in each game. The latest, in order: {grades}.", {
        grades: formatList(latest),
      }),
      values: charted.map(({ error_rate: rate }) => height(rate, limits)),
      gridlines: GRADES.map((grade, value) => ({ value, label: levelName(grade) })),
      base: 0,
      cursor: charted.length - 1,
    })}
    <p class="chart-ends quiet">${[...dates].map((date) => html`<span>${date}</span>`)}</p>`;
}

/** @param {Api.Progress} progress */
function gradeSheet(progress) {
  const { recent } = progress;
  const text = recent
    ? ngettext(
        "How your choices compare with Hank’s levels in {count} game, whatever the cards were. Helped games are left out.",
        "How your choices compare with Hank’s levels in the last {count} games, whatever the cards were. Helped games are left out.",
        recent.games,
      )
    : _(
        "Hank grades each game after it ends. Play one out with no hint, undo, tutor or analysis board to get a grade.",
      );
  return html`<section id="grade" class="paper sheet grades">
    <h2>
      ${recent?.grade ? _("Your grade: {level}", { level: levelName(recent.grade) }) : _("No grade yet")}
    </h2>
    <p class="quiet small">${text}</p>
    ${recent ? chart(progress) : nothing}
    <p class="actions"><a class="button" href="/puzzles">${_("Practise with puzzles")}</a></p>
  </section>`;
}

/** @type {Hooks.Pages} */
export default {
  async inProfile() {
    const [progress, { workOnSheet }] = await Promise.all([
      get("/me/progress"),
      import("./work-on.js"),
    ]);
    return html`${workOnSheet(progress)} ${gradeSheet(progress)}`;
  },
  brought: ({ puzzles }) =>
    puzzles && ngettext("{count} puzzle tried", "{count} puzzles tried", puzzles),
};
