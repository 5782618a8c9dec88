/** The score sheet, of one game or of Hollywood's three. Its styles are in score-sheet.css. */

import { dataTable, html, tableRow } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { endingName, gameName } from "../lib/labels.js";

/** @typedef {{ kind?: string | null, winner: number | null, points: number, scored_in?: number[] }} Line */

/**
 * @typedef {object} Sheet
 * @property {string[]} names by seat
 * @property {Line[]} lines under Hollywood, each with its `scored_in`
 * @property {Api.Column[] | null} [games] Hollywood's three
 * @property {Api.Final | null} [final] adds the bonuses and the totals
 * @property {Pick<Api.Rules, "game_bonus">} [rules] by which a shutout is told from the game's own bonus
 * @property {number} [first] the seat that is shown first
 * @property {(label: unknown, place: number) => unknown} [hand] wraps a hand's label, as in a button
 */

/** @param {Sheet} sheet */
export const scoreSheet = (sheet) =>
  html`<div
    class="score-rows ${sheet.games ? "whole" : ""}"
    role="group"
    aria-label=${_("Hands")}
    tabindex="0"
  >
    ${sheet.games ? threeGames(sheet, sheet.games) : oneGame(sheet)}
  </div>`;

/** @param {Sheet} sheet */
function oneGame(sheet) {
  const { names, lines, final } = sheet;
  /** @type {(label: string, pair: number[]) => unknown} */
  const sumRow = (label, pair) => tableRow(html`<span>${label}</span>`, inOrder(sheet, pair));
  const headings = html`<th><span>${_("Hand")}</span></th>
    ${inOrder(sheet, names).map((name) => html`<th translate="no">${name}</th>`)}`;
  const rows = lines.map(({ winner, points }, place) =>
    tableRow(
      handLabel(sheet, place),
      inOrder(sheet, [0, 1]).map((seat) => (seat === winner ? points : "–")),
    ),
  );
  const points = sumRow(_("Points"), sumOf(lines));
  if (!final) return dataTable("figures", { headings, rows, totals: points });
  const bonuses = bonusesOf(sheet, [final]).map(([label, key]) => sumRow(label, final[key]));
  if (bonuses.length) rows.push(points, bonuses);
  return dataTable("figures", { headings, rows, totals: sumRow(_("Total"), final.totals) });
}

/**
 * A hand's row has the new score of each game that it scored in.
 * @type {(sheet: Sheet, games: Api.Column[]) => unknown}
 */
function threeGames(sheet, games) {
  const { names, lines, final } = sheet;
  /** @type {(both: number[], winner?: number | null) => unknown} */
  const pair = (both, winner) => scorePair(sheet, both, winner);
  /** @type {(label: string, cell: (game: Api.Column) => unknown) => unknown} */
  const gamesRow = (label, cell) => tableRow(html`<span>${label}</span>`, games.map(cell));
  const headings = [
    html`<th>${namePair(sheet)}</th>`,
    games.map((_game, number) => html`<th>${gameName(number)}</th>`),
  ];
  const rows = lines.map(({ winner, points, scored_in: scoredIn }, place) => {
    const won = winner === null ? "" : html` · <small>${names[winner]} +${points}</small>`;
    const cells = games.map((_game, number) => {
      const soFar = lines.slice(0, place + 1).filter((line) => line.scored_in?.includes(number));
      return scoredIn?.includes(number) ? pair(sumOf(soFar), winner) : "";
    });
    return tableRow(handLabel(sheet, place, won), cells);
  });
  const ended = games.flatMap((game) => game.final ?? []);
  const bonuses = bonusesOf(sheet, ended).map(([label, key]) =>
    gamesRow(label, (game) => (game.final ? pair(game.final[key]) : "")),
  );
  const totals = [
    gamesRow(ended.length ? _("Total") : _("Points"), ({ scores, final: end }) =>
      end
        ? [pair(end.totals, end.winner), html`<small>${wonMark()} ${names[end.winner]}</small>`]
        : pair(scores),
    ),
    final
      ? html`<tr>
          <th scope="row">${_("All three")}</th>
          <td colspan="3">${pair(final.totals, final.winner)}</td>
        </tr>`
      : "",
  ];
  return dataTable("figures hollywood", { headings, rows: [rows, bonuses], totals });
}

/** "85–100", with the winner's figure marked. @type {(sheet: Sheet, both: number[], winner?: number | null) => unknown} */
function scorePair(sheet, both, winner) {
  const [left, right] = inOrder(sheet, [0, 1]).map((seat) =>
    seat === winner ? html`<b>${both[seat]}</b>` : html`<span>${both[seat]}</span>`,
  );
  return html`<span class="score-pair">${left}–${right}</span>`;
}

export const wonMark = () => html`<span role="img" aria-label=${_("Won")}>✓</span>`;

/** Says whose figure is first in each pair. @param {Sheet} sheet */
function namePair(sheet) {
  const [left, right] = inOrder(sheet, sheet.names);
  return html`<span class="name-pair" translate="no"
    ><bdi>${left}</bdi> – <bdi>${right}</bdi></span
  >`;
}

/** @type {(sheet: Sheet, place: number, note?: unknown) => unknown} */
function handLabel({ lines, hand }, place, note) {
  const label = html`${place + 1}. <span>${endingName(lines[place].kind ?? "")}</span>${note}`;
  return hand ? hand(label, place) : label;
}

/** What a shutout adds is in the game's bonus. @type {(finals: Api.Final[], rules: Sheet["rules"]) => string} */
export const gameBonusName = (finals, rules) =>
  rules && finals.some((final) => Math.max(...final.game_bonus) > rules.game_bonus)
    ? _("Game and shutout")
    : _("Game bonus");

/** Those that anyone got. @param {Sheet} sheet @param {Api.Final[]} finals */
const bonusesOf = ({ rules }, finals) =>
  /** @type {const} */ ([
    [gameBonusName(finals, rules), "game_bonus"],
    [_("Bonus for hands won"), "line_bonus"],
  ]).filter(([, key]) => finals.some((final) => final[key].some(Boolean)));

/** @type {<T>(sheet: Sheet, pair: T[]) => T[]} */
const inOrder = ({ first = 0 }, pair) => [pair[first], pair[1 - first]];

/** Each seat's points. @param {Line[]} lines */
const sumOf = (lines) =>
  [0, 1].map((seat) =>
    lines.reduce((sum, { winner, points }) => sum + (winner === seat ? points : 0), 0),
  );
