/** A table's terms in full: its rules, each house rule, its length and clock, and if it is rated. */

import { html } from "../../../vendor/lit-html.js";
import { state } from "../model/state.js";
import { termsInFull } from "../text/terms.js";

/** @import { Terms } from "../text/terms.js" */

/** @param {Terms} terms a preview, a public table, or `termsOf(table)` */
export const termsList = (terms) =>
  html`<dl class="terms">
    ${termsInFull(terms, state.site.presets).map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
