/** /puzzles: one decision at a time, first from the player's own mistakes. */

import { ApiError, errorText, get, post } from "../../../net/api.js";
import { element, html } from "../../../lib/html.js";
import { openPage, requirePlayer, show } from "../../../pages/page.js";
import { board, verdictSheet } from "./board.js";
import { cardsSeen } from "./situation.js";

/**
 * @typedef {object} Attempt
 * @property {Api.Puzzle} puzzle
 * @property {Api.Card | null} lifted
 * @property {string | null} played
 * @property {Api.PuzzleVerdict | null} verdict
 * @property {string} problem
 */
/**
 * @typedef {object} Controls
 * @property {(card: Api.Card) => void} lift
 * @property {(move: string) => void} play
 * @property {(why: string) => void} refuse
 * @property {() => void} next
 */

/** @type {(puzzle: Api.Puzzle) => Attempt} */
const untried = (puzzle) => ({ puzzle, lifted: null, played: null, verdict: null, problem: "" });

/** @type {(site: Api.Site, first: Attempt) => void} */
function solve(site, first) {
  let attempt = first;
  let isWaiting = false;

  /** @param {Partial<Attempt>} changes */
  function update(changes) {
    attempt = { ...attempt, ...changes };
    show(
      html`<div class="puzzle stack">
        ${board(attempt, controls)}
        <div class="stack">
          ${verdictSheet(attempt, controls, site)} ${cardsSeen(attempt.puzzle.view)}
        </div>
      </div>`,
    );
  }

  /**
   * One request at a time, so that a second tap is not a second answer.
   * @param {() => Promise<void>} request
   */
  async function send(request) {
    if (isWaiting) return;
    isWaiting = true;
    try {
      await request();
    } catch (error) {
      // The puzzle has gone with a deleted game, or with a new release's stock.
      if (error instanceof ApiError && error.code === "not-found") location.reload();
      else update({ problem: errorText(error) });
    } finally {
      isWaiting = false;
    }
  }

  /** @type {Controls} */
  const controls = {
    lift(card) {
      if (!isWaiting) update({ lifted: card === attempt.lifted ? null : card, problem: "" });
    },
    refuse: (problem) => update({ problem }),
    play: (move) =>
      send(async () => {
        const verdict = await post(`/puzzles/${attempt.puzzle.id}`, { move });
        update({ played: move, verdict, problem: "" });
        // For the way back from the analysis board.
        history.replaceState({ attempt }, "");
        revealVerdict();
      }),
    next: () =>
      send(async () => {
        update(untried(await get("/puzzles/next")));
        history.replaceState(null, "");
        revealQuestion();
      }),
  };
  update({});
}

/** Where the verdict lies below the board, the hand stays in sight above it. */
function revealVerdict() {
  const [question, verdict] = [element("#question"), element("#verdict")];
  verdict.focus({ preventScroll: true });
  const { top } = verdict.getBoundingClientRect();
  if (top > question.getBoundingClientRect().top) question.scrollIntoView();
  else if (top < 0) scrollTo(0, 0);
}

function revealQuestion() {
  element("#question").focus({ preventScroll: true });
  scrollTo(0, 0);
}

openPage(async () => {
  const site = await get("/site");
  // Puzzles need a player, to remember which have been tried.
  if (!(await requirePlayer(site))) return;
  solve(site, history.state?.attempt ?? untried(await get("/puzzles/next")));
});
