/** A line chart. Its lines stretch to any size, and its labels are plain text that doesn't. */

import { html, nothing } from "../../vendor/lit-html.js";

/**
 * A place is an index into `values`.
 * @typedef {object} Chart
 * @property {string} description for those who can't see it
 * @property {number[]} values
 * @property {{ value: number, label: string }[]} levels from the bottom of the chart to its top
 * @property {number} base the level that the shading starts from
 * @property {{ place: number, label: string }[]} [spans] where each stretch of the line begins
 * @property {{ place: number, label: string }[]} [flags]
 * @property {number} cursor
 * @property {(place: number) => void} [pick]
 */

const FLAG_ROW = 15; // as a percentage of the plot's height

/** @type {(name: string, path: string) => unknown} */
const layer = (name, path) =>
  html`<svg class=${name} viewBox="0 0 100 100" preserveAspectRatio="none">
    <path d=${path} />
  </svg>`;

/** @param {Chart} chart */
export function lineChart({ description, values, levels, base, spans, flags, cursor, pick }) {
  const last = values.length - 1;
  const [low, high] = [levels[0].value, levels[levels.length - 1].value];
  const x = (/** @type {number} */ place) => (last ? (100 * place) / last : 50);
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
  const line = `M${values.map((value, place) => `${x(place)} ${y(value)}`).join(" ")}`;
  const area = `${line} V${y(base)} H${x(0)}z`;

  /**
   * Each has a row of its own on the emptier side of the line, so that neighbours never overlap.
   * @type {(flag: { place: number, label: string }, order: number) => unknown}
   */
  function pennant({ place, label }, order) {
    const foot = y(values[place]);
    const head = Math.abs((foot < 50 ? 100 : 0) - order * FLAG_ROW);
    const pole = `top: ${Math.min(foot, head)}%; height: ${Math.abs(foot - head)}%`;
    return html`<span class="pole" .style=${`left: ${x(place)}%; ${pole}`}></span>
      <span class="flag" .style=${`left: ${x(place)}%; top: ${head}%`}>${label}</span>`;
  }

  /** @param {MouseEvent & { currentTarget: Element }} event */
  function pickUnder({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    pick?.(Math.round(last * Math.min(1, Math.max(0, (clientX - left) / width))));
  }

  return html`<div class="chart" role="img" aria-label=${description}>
    <div class="plot ${pick ? "pickable" : ""}" .style=${`--base: ${y(base)}%`} @click=${pickUnder}>
      ${levels.map(
        ({ value, label }) =>
          html`<span class="level" .style=${`top: ${y(value)}%`}><span>${label}</span></span>`,
      )}
      ${spans?.map(({ place, label }, order) => {
        const end = spans[order + 1]?.place ?? last;
        const extent = `left: ${x(place)}%; width: ${x(end) - x(place)}%`;
        return html`<span class="span" .style=${extent}><span>${label}</span></span>`;
      })}
      ${layer("above", area)} ${layer("below", area)} ${layer("line", line)}
      ${pick ? html`<span class="cursor" .style=${`left: ${x(cursor)}%`}></span>` : nothing}
      <span class="dot" .style=${`left: ${x(cursor)}%; top: ${y(values[cursor])}%`}></span>
      ${flags?.map(pennant)}
    </div>
  </div>`;
}
