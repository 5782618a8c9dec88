/** Renders the whole page from the state. */

import { notices } from "../../feed/notices.js";
import { isOnShortClock } from "../../feed/store.js";
import { noticeList, tabTitle } from "../../feed/view.js";
import { aloud } from "../../lib/cards.js";
import { allAnswers } from "../../lib/hooks.js";
import { classes, html, nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { render } from "../../lib/render.js";
import { confirmLeaving, goToTable } from "../actions/games.js";
import { captureFocus } from "../input/keyboard.js";
import { beforeTally, endingStep } from "../model/ending.js";
import { isBeforeFirstDeal } from "../model/first-deal.js";
import { navigate } from "../model/navigation.js";
import { runAction, state } from "../model/state.js";
import { isCovered } from "../model/cover.js";
import { coverPanel } from "./cover.js";
import { gameHeadline, whyGameEnded } from "../text/endings.js";
import { showdownInWords } from "../text/showdown.js";
import { courtCards } from "../widgets/card-row.js";
import { dialogFrame, syncDialogElement } from "../widgets/dialog.js";
import { captureCardPositions } from "./animation.js";
import { actionButtons } from "./buttons.js";
import { calledOffPanel, entryPanel, waitingPanel } from "./entry-panel.js";
import { firstDealPanel } from "./first-deal.js";
import { opponentSeat } from "./opponent.js";
import { inPlay } from "./play.js";
import { revealNewWords } from "./reveal.js";
import { fitToRoom, measureShape, shape } from "./shape.js";
import { showdown } from "./showdown.js";
import { showTimerInDialogs, statusLine, statusOf } from "./status.js";
import { tally } from "./tally.js";
import { scorePad, topBar } from "./top-bar.js";

/** @import { Notice } from "../../feed/candidates.js" */

/** @typedef {{ name: string, content: unknown, spoken: string[], advice?: string }} Scene */

const TITLE = document.title;

export function renderPage() {
  measureShape();
  const { name, content, spoken, advice = "" } = scene();
  const [animateCards, restoreFocus] = [captureCardPositions(), captureFocus()];
  render(
    html`<main class="table ${classes({ advising: advice })}" data-scene=${name}>
        <h1 class="spoken">${state.site?.name ?? _("Gin Rummy")}</h1>
        ${noticesOnTable()} ${content}
        <div class="spoken" aria-live="polite">${spoken.map((text) => html`<p>${text}</p>`)}</div>
      </main>
      ${dialogFrame(noticesInDialog())}`,
    document.body,
  );
  showTimerInDialogs();
  fitToRoom();
  syncDialogElement();
  restoreFocus();
  animateCards();
  revealNewWords(name, advice);
  document.title = tabTitle(state.site ? (state.site.name ?? "Gin Rummy") : TITLE, titleAlert());
}

/** @returns {Scene} */
function scene() {
  const { table, site } = state;
  const panel = entryPanelFor(table);
  if (panel) {
    return {
      name: "entry",
      content: [site?.player ? topBar(null) : nothing, entryPanel(panel)],
      spoken: [],
    };
  }
  if (table && isCovered(table)) {
    const { content, spoken } = coverPanel(table);
    return { name: "entry", content: [topBar(table), content], spoken };
  }
  return table ? atTable(table) : { name: "entry", content: nothing, spoken: [] };
}

/** What is shown instead of a game, if anything. @param {Api.Table | null} table */
function entryPanelFor(table) {
  if (table?.status === "waiting") return waitingPanel(table);
  if (table && isBeforeFirstDeal(table)) return firstDealPanel(table);
  return table?.status === "cancelled" ? calledOffPanel(table) : state.entryPanel;
}

/** @type {(table: Api.Table) => Scene} */
function atTable(table) {
  const { coach, hint, lifted, remark } = state;
  const lesson = coach?.advise({ table, lifted });
  const marks = lesson?.marks ?? (hint ? marksOf(hint.move, lifted) : []);
  const advice = lesson?.text ?? hint?.why;
  const speech = advice ?? remark;
  const step = endingStep(table);
  const { name, content, spoken } = middleOf(table, marks);
  const [headline = "", details = ""] = spoken;
  const hasPad = shape.isRoomy && step !== "tally";
  const scored = step === "showdown" ? beforeTally(table) : table;
  return {
    name,
    content: html`${topBar(hasPad ? null : scored)} ${opponentSeat(scored, speech)}
    ${hasPad ? scorePad(scored) : nothing} ${content} ${statusLine(table)}
    ${actionButtons(table, marks, lesson?.buttons)}`,
    advice,
    // Each keeps its paragraph, so that only what has changed is announced.
    spoken: [headline, details, aloud(statusOf(table).join(" ")), aloud(speech ?? "")],
  };
}

/** What lies between the opponent and the status line. @type {(table: Api.Table, marks: string[]) => Scene} */
function middleOf(table, marks) {
  const { final, result } = table.view;
  if (final && endingStep(table) === "tally") {
    const spoken = [gameHeadline(table, final), whyGameEnded(table, final)];
    return { name: "tally", content: [courtCards(), tally(table, final)], spoken };
  }
  if (!result) return { name: "play", content: inPlay(table, marks), spoken: [] };
  const spoken = showdownInWords(table, result);
  return { name: "showdown", content: showdown(table, result), spoken };
}

/**
 * What a hinted move points at. While another card is lifted, the buttons would play that one.
 * @type {(move: string, lifted: Api.Card | null) => string[]}
 */
function marksOf(move, lifted) {
  const [action, card] = move.split(" ");
  if (lifted && card && lifted !== card) return [];
  return { draw: ["stock"], take: ["pile", "take"] }[action] ?? [action, card];
}

/** What goes before the tab's title, for a player who is looking elsewhere. */
function titleAlert() {
  const { latest } = state;
  if (latest?.setup.opponent !== "person") return "";
  if (latest.view.legal.length) return _("Your turn");
  const { rematch, view } = latest;
  return rematch && !rematch.accepted && rematch.by !== view.seat ? _("Play again?") : "";
}

/** A notice lies where the opponent speaks, so only a call interrupts a hint or a lesson. */
const noticesOnTable = () =>
  noticesOf(state.dialog ? [] : state.hint || state.coach ? calls() : news());

/** While a dialog is open, nothing outside it can be read or pressed. */
const noticesInDialog = () => noticesOf(calls());

// The table says for itself that it is reconnecting.
const news = () => [...notices().filter(({ kind }) => kind !== "outage"), ...allAnswers("notice")];
const calls = () => notices().filter(({ kind }) => kind === "call");

/** @param {Notice[]} shown */
function noticesOf(shown) {
  const isTimed = state.latest && isOnShortClock(state.latest);
  const cost = isTimed ? _("If you go, you can lose this game on time.") : "";
  return noticeList(shown, { most: 1, go: followNotice, cost });
}

/** A call has said what leaving costs, and can't wait for a question. @param {Notice} notice */
function followNotice({ kind, tableId }) {
  const leave = () =>
    kind === "invitation" ? navigate(`/t/${tableId}`) : goToTable(String(tableId));
  return kind === "call" ? runAction(leave) : confirmLeaving(leave);
}
