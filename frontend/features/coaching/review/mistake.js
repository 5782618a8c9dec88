/** One mistake as the player faced it. It asks for a better move, and only then tells. */

import { withCards } from "../../../lib/cards.js";
import { button, element, html, link, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { withoutLayout } from "../../../lib/played-moves.js";
import { errorText, post } from "../../../net/api.js";
import { viewAddress } from "../advice/address.js";
import { comparison } from "../advice/comparison.js";
import { board } from "../puzzles/board.js";
import { cardsSeen, topDiscard } from "../puzzles/situation.js";
import { bestMove } from "../puzzles/verdict.js";
import { guideAddress, puzzlesAddress, themeName } from "../themes.js";
import { assessment, decisionAt } from "./moves.js";
import { entry, keep, mistakeFragment } from "./place.js";
import { describeChoice } from "./sentences.js";

/** @import { Attempt } from "../puzzles/puzzles.page.js" */
/** @import { Review } from "./review.js" */

/**
 * A template that keeps its own state.
 * @param {Review} review
 * @param {Api.FacedMistake} mistake
 * @param {() => void} followAddress
 */
export function openMistake(review, mistake, followAddress) {
  const { hand, move, view, held } = mistake;
  const decision = /** @type {Api.ReviewedDecision} */ (decisionAt(review.game, mistake));
  const puzzle = { id: `${hand}.${move}`, view, hand: held, own: false };
  /** @type {Attempt} */
  let attempt = {
    puzzle,
    lifted: null,
    played: null,
    verdict: null,
    problem: "",
    ...entry().answer,
  };
  let isWaiting = false;

  /** @param {Partial<Attempt>} changes */
  function update(changes) {
    attempt = { ...attempt, ...changes };
    review.redraw();
  }

  /** @param {string | null} played null to be told without trying */
  async function play(played) {
    if (isWaiting) return;
    isWaiting = true;
    const askedAt = location.href;
    try {
      const instead = played ?? decision.played;
      const verdict = await post(`/tables/${review.table}/review`, { hand, move, instead });
      if (location.href !== askedAt) return; // the player has gone back meanwhile
      review.questions.noteAsked(mistake);
      keep(
        { answer: { played, verdict, lifted: played ? attempt.lifted : null } },
        mistakeFragment(mistake),
      );
      followAddress();
    } catch (error) {
      update({ problem: errorText(error) });
    } finally {
      isWaiting = false;
    }
  }

  /** In this one's place in the history, so that Back still leads to the review. */
  function next() {
    const { queue: [first, ...queue] = [], isOverReview } = entry();
    history.replaceState({ queue, isOverReview }, "", mistakeFragment(first));
    followAddress();
  }

  const controls = {
    /** @param {Api.Card} card */
    lift: (card) =>
      isWaiting || update({ lifted: card === attempt.lifted ? null : card, problem: "" }),
    /** @param {string} problem */
    refuse: (problem) => update({ problem }),
    play,
    next,
  };

  const waysOut = () =>
    html`<p class="actions ways-out">
      ${button(_("Show me"), () => play(null))}
      ${button(_("Back to the review"), () => review.leaveMistake())}
    </p>`;

  return () =>
    html`<p class="outcome">
        ${_("You made a mistake here, in hand {hand}.", { hand })}
        ${attempt.verdict ? nothing : _("Find a better move.")}
      </p>
      <div class="puzzle stack">
        ${board(attempt, controls)}
        <div class="stack">
          ${attempt.verdict ? answerSheet(review, mistake, decision, attempt, next) : waysOut()}
          ${cardsSeen(view)}
        </div>
      </div>`;
}

/** @type {(played: string | null, verdict: Api.PuzzleVerdict, inGame: string) => string} */
function title(played, verdict, inGame) {
  if (!played) return _("The better move");
  if (played === verdict.move) return _("Right!");
  if (verdict.right) return _("Right: nearly as good as the best");
  if (played === inGame) return _("That is the move that you made");
  const isMistake = verdict.moves.find(({ move }) => move === played)?.mistake;
  return isMistake ? _("There was a better move") : _("Better, but not the best");
}

/**
 * @param {Review} review
 * @param {Api.FacedMistake} mistake
 * @param {Api.ReviewedDecision} decision
 * @param {Attempt} attempt
 * @param {() => void} next
 */
function answerSheet(review, mistake, decision, { played, verdict }, next) {
  if (!verdict) return nothing;
  const { game, leaveMistake, retry, problem } = review;
  const { hand, move, view } = mistake;
  const inGame = withoutLayout(decision.played);
  const isAnotherMistake = played && played !== inGame && !verdict.right;
  const hasNext = Boolean(entry().queue?.length);
  const compared = {
    top: topDiscard(view),
    played: played ?? inGame,
    hollywood: view.rules.hollywood,
  };
  return html`<section class="paper sheet verdict" data-right=${played ? verdict.right : "untried"}>
    <h2 id="verdict" tabindex="-1">${title(played, verdict, inGame)}</h2>
    ${bestMove(verdict, compared.top)}
    ${isAnotherMistake ? html`<p class="why">${withCards(verdict.why)}</p>` : nothing}
    <p class="in-game">
      <strong>${_("In the game:")}</strong> ${describeChoice(game, mistake)}
      ${assessment(game, mistake, decision)}
    </p>
    <p class="actions">
      ${hasNext ? button(_("Next mistake"), next, { kind: "primary" }) : nothing}
      ${button(_("Back to the review"), () => leaveMistake(), { kind: hasNext ? "" : "primary" })}
      ${button(_("Try it again from here"), () => retry(mistake, view.seat))}
      ${button(_("See it in the game"), () => leaveMistake({ hand, move }))}
    </p>
    <p class="problem" role="alert">${problem}</p>
    ${decision.theme ? aboutTheme(decision.theme) : nothing}
    ${comparison({ ...verdict, rival: inGame }, compared)}
    <p class="on-board">${link(viewAddress(view), _("Open this choice in the analysis board"))}</p>
  </section>`;
}

/** @param {string} theme */
const aboutTheme = (theme) =>
  html`<div class="theme">
    <h3>${themeName(theme)}</h3>
    <p>
      ${link(puzzlesAddress(theme), _("Practise with puzzles"))}
      ${link(theme === "dangerous-discard" && "/drill", _("Practise reading the other hand"))}
      ${link(guideAddress(theme), _("Read about it"))}
    </p>
  </div>`;

export function revealQuestion() {
  if (entry().answer) return revealAnswer();
  element("#question").focus({ preventScroll: true });
  element("h1").scrollIntoView();
}

/** Where the answer lies below the board, the hand stays in sight above it. */
function revealAnswer() {
  const [question, verdict] = [element("#question"), element("#verdict")];
  verdict.focus({ preventScroll: true });
  const isBelow = verdict.getBoundingClientRect().top > question.getBoundingClientRect().top;
  (isBelow ? question : element("h1")).scrollIntoView();
}
