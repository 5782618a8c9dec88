/** An open review: its state, and the way between the whole game and one mistake. */

import { allAnswers } from "../../../lib/hooks.js";
import { element } from "../../../lib/html.js";
import { errorText, post } from "../../../net/api.js";
import { show } from "../../../pages/page.js";
import { stepCountsOf } from "../../../pages/replay/game.js";
import { Cursor } from "../../../pages/replay/stepping.js";
import { openMistake, revealQuestion } from "./mistake.js";
import { overview } from "./overview.js";
import { entry, keep, mistakeFragment, mistakeInAddress } from "./place.js";
import { Questions } from "./questions.js";

/** @import { Position } from "../../../pages/replay/game.js" */
/** @import { Fold } from "./place.js" */

const SKIP_LINK = "#main";
// Safari throws if the history is rewritten as often as a page scrolls.
const SCROLL_DELAY_MS = 300;

/**
 * What each part of the page is given.
 * @typedef {object} Review
 * @property {string} table
 * @property {Api.ReviewedGame} game
 * @property {Cursor} cursor
 * @property {Questions} questions
 * @property {{ isOpen: (fold: Fold) => boolean, set: (fold: Fold, isOpen: boolean) => void }} folds
 * @property {(mistakes: Position[]) => void} ask about each of these in turn
 * @property {(position?: Position) => void} leaveMistake for that move, or for where the player was
 * @property {() => void} showEverything
 * @property {(position: Position, seat: number) => Promise<void>} retry from just before that move
 * @property {string} problem with the last `retry`
 * @property {() => void} redraw
 */

/** @type {(table: string, game: Api.ReviewedGame) => void} */
export function openReview(table, game) {
  const cursor = new Cursor(stepCountsOf(game), redraw);
  const added = allAnswers("inReview", table, game, redraw);
  /** @type {(() => unknown) | null} the mistake that is open, in place of the rest */
  let mistakeView = null;
  /** @type {Position | undefined} to show, once Back has left the mistake */
  let destination;
  let scrollTimer = 0;

  /** @type {Review} */
  const review = {
    table,
    game,
    cursor,
    questions: new Questions(table, game),
    folds: {
      isOpen: (fold) => Boolean(entry()[fold]),
      set(fold, isOpen) {
        keep({ [fold]: isOpen });
        redraw();
      },
    },
    ask([first, ...queue]) {
      keepPlace();
      history.pushState({ queue, isOverReview: true }, "", mistakeFragment(first));
      followAddress();
    },
    leaveMistake(position) {
      destination = position;
      if (entry().isOverReview) return history.back();
      history.replaceState(null, "", location.pathname);
      followAddress();
    },
    showEverything() {
      review.questions.giveUpAll();
      redraw();
      element("#viewer").focus({ preventScroll: true });
    },
    async retry({ hand, move }, seat) {
      try {
        const { id } = await post(`/tables/${table}/retry`, { hand, seat, move });
        keepPlace();
        location.assign(`/t/${id}?review=${table}${location.hash.replace("mistake=", "")}`);
      } catch (error) {
        review.problem = errorText(error);
        redraw();
      }
    },
    problem: "",
    redraw,
  };

  function redraw() {
    show(mistakeView ? mistakeView() : [overview(review), ...added.map((part) => part())]);
  }

  /** For Back, from a mistake or from another page. */
  function keepPlace() {
    cursor.updateAddress();
    keep({ scroll: scrollY, focus: document.activeElement?.getAttribute("data-key") });
  }

  function followAddress() {
    const mistake = review.questions.at(mistakeInAddress());
    cursor.isPaused = Boolean(mistake);
    mistakeView = mistake ? openMistake(review, mistake, followAddress) : null;
    review.problem = "";
    redraw();
    if (mistake) return revealQuestion();
    // A move that is no mistake, as it may not be for a later Hank, opens in the replay.
    const position = destination ?? mistakeInAddress() ?? cursor.inAddress();
    const { scroll, focus } = destination ? {} : entry();
    destination = undefined;
    cursor.go(position && cursor.ifExists(position));
    if (position) cursor.updateAddress(); // now, or the cursor would follow the old one
    if (scroll === undefined) return position ? revealViewer() : scrollTo(0, 0);
    if (focus) element(`[data-key="${focus}"]`)?.focus({ preventScroll: true });
    scrollTo(0, scroll);
  }

  // The page is drawn too late for the browser to find the place again by itself.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => location.hash === SKIP_LINK || followAddress());
  addEventListener("scroll", () => {
    clearTimeout(scrollTimer);
    scrollTimer = setTimeout(() => keep({ scroll: scrollY }), SCROLL_DELAY_MS);
  });
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) keepPlace();
  });
  followAddress();
  cursor.start();
}

function revealViewer() {
  element("#viewer").focus({ preventScroll: true });
  element(".viewer").scrollIntoView();
}
