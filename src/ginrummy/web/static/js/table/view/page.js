/** Draws the whole page from the state. */

import { html, nothing, render } from "../../../vendor/lit-html.js";
import { aloud } from "../../lib/cards.js";
import { holdFocus } from "../input/keyboard.js";
import { headline, sum, verdict } from "../model/sentences.js";
import { state } from "../model/state.js";
import { dialogFrame, showDialog } from "../widgets/dialog.js";
import { watchCards } from "./animation.js";
import { actions } from "./buttons.js";
import { calledOff, door, flourish, waiting } from "./entry-panel.js";
import { fitWords } from "./fit-text.js";
import { bar, opponent } from "./opponent.js";
import { inPlay } from "./play.js";
import { showdown } from "./showdown.js";
import { statusLine, statusOf } from "./status.js";
import { reason, tally } from "./tally.js";

/** @import { Table } from "../../net/types.js" */

/** @typedef {{ name: string, content: unknown, spoken: string[] }} Scene */

const TITLE = document.title;

export function drawPage() {
  const { name, content, spoken } = scene();
  const [moveCards, restoreFocus] = [watchCards(), holdFocus()];
  render(
    html`<main class="table" data-scene=${name}>
        <h1 class="spoken">Gin Rummy</h1>
        ${content}
        <div class="spoken" aria-live="polite">${spoken.map((text) => html`<p>${text}</p>`)}</div>
      </main>
      ${dialogFrame()}`,
    document.body,
  );
  fitWords();
  showDialog();
  restoreFocus();
  moveCards();
  document.title = [call(), TITLE].filter(Boolean).join(" · ");
}

/** @returns {Scene} */
function scene() {
  const { table, site } = state;
  const panel = doorTo(table);
  if (panel) {
    return { name: "door", content: [site?.player ? bar(null) : nothing, door(panel)], spoken: [] };
  }
  return table ? atTable(table) : { name: "door", content: nothing, spoken: [] };
}

/** What is shown instead of a game, if anything. @param {Table | null} table */
function doorTo(table) {
  if (table?.status === "waiting") return waiting(table);
  return table?.status === "cancelled" ? calledOff : state.door;
}

/** @type {(table: Table) => Scene} */
function atTable(table) {
  const { coach, hint, lifted, remark } = state;
  const lesson = coach?.advise({ table, lifted });
  const marks = lesson?.marks ?? (hint ? marksOf(hint.move) : []);
  const final = table.setup.practice ? null : table.view.final;
  // The tally leaves no room for a bubble, so Hank's last word goes in the status line.
  const isQuoted = final && table.setup.opponent === "bot";
  const speech = lesson?.text ?? hint?.why ?? (isQuoted ? null : remark);
  // A game that was given up has no showdown, though the hand before it had one.
  const result = final && final.reason !== "target" ? null : table.view.result;
  const content = html`${bar(table)} ${opponent(table, speech)}
  ${result ? showdown(table, result) : final ? flourish() : inPlay(table, marks)}
  ${final ? tally(table, final) : nothing} ${statusLine(table)}
  ${actions(table, marks, lesson?.buttons)}`;
  return {
    name: final ? (result ? "final" : "forfeit") : result ? "showdown" : "play",
    content,
    spoken: [
      result ? `${headline(table, result)}. ${sum(table, result).join(" ")}` : "",
      final ? `${verdict(table, final.winner)}. ${reason(table, final)}` : "",
      aloud(statusOf(table).join(" ")),
      aloud(speech ?? ""),
    ],
  };
}

/** What a hinted move points at. @param {string} move */
function marksOf(move) {
  const [action, card] = move.split(" ");
  return { draw: ["stock"], take: ["pile", "take"], discard: [card] }[action] ?? [action, card];
}

/** What the tab says to a player who is looking elsewhere. */
function call() {
  const { latest, meanwhile } = state;
  if (meanwhile?.status === "playing") return "Your table is ready";
  if (latest?.setup.opponent !== "person") return "";
  if (latest.view.legal.length) return "Your turn";
  return latest.rematch && latest.rematch.by !== latest.view.seat ? "Play again?" : "";
}
