/** A line chart. Its lines stretch to any size, and its labels are plain text that doesn't. */

import { html, nothing } from "../lib/html.js";

/**
 * Each index is into `values`.
 * @typedef {object} Chart
 * @property {string} description for those who can't see it
 * @property {number[]} values
 * @property {{ value: number, label: string }[]} gridlines from the bottom of the chart to its top
 * @property {number} base the value that the shading starts from
 * @property {{ index: number, label: string }[]} [bands] where each section of the x axis begins
 * @property {{ index: number, label: string }[]} [markers]
 * @property {number} cursor
 * @property {(index: number) => void} [pick]
 */

const MARKER_ROW = 15; // as a percentage of the plot's height

/** @type {(name: string, path: string) => unknown} */
const layer = (name, path) =>
  html`<svg class=${name} viewBox="0 0 100 100" preserveAspectRatio="none">
    <path d=${path} />
  </svg>`;

/** @param {Chart} chart */
export function lineChart({ description, values, gridlines, base, bands, markers, cursor, pick }) {
  const last = values.length - 1;
  const [low, high] = [gridlines[0].value, gridlines[gridlines.length - 1].value];
  const x = (/** @type {number} */ index) => (last ? (100 * index) / last : 50);
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
  const line = `M${values.map((value, index) => `${x(index)} ${y(value)}`).join(" ")}`;
  const area = `${line} V${y(base)} H${x(0)}z`;

  /**
   * Each has a row of its own on the emptier side of the line, so that neighbours never overlap.
   * @type {(marker: { index: number, label: string }, order: number) => unknown}
   */
  function marker({ index, label }, order) {
    const start = y(values[index]);
    const end = Math.abs((start < 50 ? 100 : 0) - order * MARKER_ROW);
    const extent = `top: ${Math.min(start, end)}%; height: ${Math.abs(start - end)}%`;
    return html`<span class="marker-line" .style=${`left: ${x(index)}%; ${extent}`}></span>
      <span class="marker" .style=${`left: ${x(index)}%; top: ${end}%`}>${label}</span>`;
  }

  /** @param {MouseEvent & { currentTarget: Element }} event */
  function pickUnder({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    pick?.(Math.round(last * Math.min(1, Math.max(0, (clientX - left) / width))));
  }

  return html`<div class="chart" role="img" aria-label=${description}>
    <div class="plot ${pick ? "pickable" : ""}" .style=${`--base: ${y(base)}%`} @click=${pickUnder}>
      ${gridlines.map(
        ({ value, label }) =>
          html`<span class="gridline" .style=${`top: ${y(value)}%`}><span>${label}</span></span>`,
      )}
      ${bands?.map(({ index, label }, order) => {
        const end = bands[order + 1]?.index ?? last;
        const extent = `left: ${x(index)}%; width: ${x(end) - x(index)}%`;
        return html`<span class="band" .style=${extent}><span>${label}</span></span>`;
      })}
      ${layer("above", area)} ${layer("below", area)} ${layer("line", line)}
      ${pick ? html`<span class="cursor" .style=${`left: ${x(cursor)}%`}></span>` : nothing}
      <span class="dot" .style=${`left: ${x(cursor)}%; top: ${y(values[cursor])}%`}></span>
      ${markers?.map(marker)}
    </div>
  </div>`;
}
