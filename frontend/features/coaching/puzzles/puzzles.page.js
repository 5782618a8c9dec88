/** /puzzles: one decision at a time, of every theme or of the one in the address. */

import { ApiError, errorText, get, post } from "../../../net/api.js";
import { element, html, primaryLink } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { notice, openPage, requirePlayer, setTitle, show } from "../../../pages/page.js";
import { themeName, THEMES } from "../themes.js";
import { board } from "./board.js";
import { recordSheet } from "./record.js";
import { cardsSeen } from "./situation.js";
import { verdictSheet } from "./verdict.js";

/**
 * @typedef {object} Attempt
 * @property {Pick<Api.Puzzle, "id" | "view" | "hand" | "own"> & { missed?: boolean }} puzzle
 * @property {Api.Card | null} lifted
 * @property {string | null} played
 * @property {Api.PuzzleVerdict | null} verdict
 * @property {string} problem
 */
/**
 * One that goes in the record. `chosen` is the theme that was asked for.
 * @typedef {Attempt & { puzzle: Api.Puzzle, verdict: Api.AnsweredPuzzle | null, chosen: string | null }} PuzzleAttempt
 */
/**
 * @typedef {object} Controls
 * @property {(card: Api.Card) => void} lift
 * @property {(move: string) => void} play
 * @property {(why: string) => void} refuse
 * @property {() => void} next
 */

/** @type {(chosen: string | null) => Promise<PuzzleAttempt>} */
async function nextAttempt(chosen) {
  const puzzle = await get(chosen ? `/puzzles/next?theme=${chosen}` : "/puzzles/next");
  return { puzzle, chosen, lifted: null, played: null, verdict: null, problem: "" };
}

/** @type {(site: Api.Site, first: PuzzleAttempt) => void} */
function solve(site, first) {
  let attempt = first;
  let isWaiting = false;

  /** @param {Partial<PuzzleAttempt>} changes */
  function update(changes) {
    attempt = { ...attempt, ...changes };
    show(
      html`<div class="puzzle stack">
        ${board(attempt, controls)}
        <div class="stack">
          ${verdictSheet(attempt, controls, site)} ${cardsSeen(attempt.puzzle.view)}
          ${recordSheet((attempt.verdict ?? attempt.puzzle).record, attempt.chosen)}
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
        history.replaceState({ answered: attempt }, "");
        revealVerdict();
      }),
    next: () =>
      send(async () => {
        update(await nextAttempt(attempt.chosen));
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

const noSuchTheme = () =>
  notice(
    _("No such theme"),
    _("This link names a theme that has no puzzles."),
    primaryLink("/puzzles", _("Puzzles of every theme")),
  );

openPage(async () => {
  const chosen = new URLSearchParams(location.search).get("theme");
  if (chosen && !THEMES.includes(chosen)) return show(noSuchTheme());
  if (chosen) {
    setTitle(themeName(chosen));
    element("h1").classList.add("theme-title");
  }
  const site = await get("/site");
  // Puzzles need a player, to remember which have been tried.
  if (!(await requirePlayer(site))) return;
  solve(site, history.state?.answered ?? (await nextAttempt(chosen)));
});
