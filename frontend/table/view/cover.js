/** What covers a hand. Both players see it, so it says only what has lain face up. */

import { aloud, cardFace, withCards } from "../../lib/cards.js";
import { button, html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { nameAt } from "../../lib/names.js";
import { state } from "../model/state.js";
import { whatHappened } from "../text/turn.js";
import { entryPanel } from "./entry-panel.js";
import { uncover } from "../model/cover.js";

/** @param {Api.Table} table */
export function coverPanel(table) {
  const { seat, history, discards } = table.view;
  const names = { name: nameAt(table, seat), other: nameAt(table, 1 - seat) };
  const title = _("{name}’s turn", names);
  const hasBegun = history.at(-1)?.[0] === seat;
  const happened = hasBegun ? _("{name} has yet to discard.", names) : whatHappened(table);
  const show = button(_("Show {name}’s cards", names), () => uncover(table), {
    kind: "primary",
    key: "next",
    disabled: state.isHandingOver || undefined,
  });
  const body = () =>
    html`<p>${withCards(happened)}</p>
      <p class="quiet">${_("{other}, please look away.", names)}</p>
      <div class="answers">${show}</div>`;
  const pile = html`<div class="on-the-pile">
    ${discards.slice(-1).map((top) => cardFace(top))}
  </div>`;
  return { content: entryPanel({ title, body }, pile, "cover"), spoken: [title, aloud(happened)] };
}
