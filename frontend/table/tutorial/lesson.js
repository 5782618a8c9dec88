/** What Hank says during the tutorial. The cards are those of solo/setups.py. */

import { _ } from "../../lib/i18n.js";

/**
 * One thing to read.
 * @typedef {object} Remark
 * @property {string} text
 * @property {string[]} [marks]
 */

/**
 * One of the learner's moves, and what leads up to it.
 * @typedef {object} Step
 * @property {Remark[]} reading gone through with "Go on"
 * @property {Remark} task
 * @property {Remark} [whenLifted] the rest of the task, once its card is raised
 * @property {string} move
 * @property {string} nudge for any other move or card
 * @property {string} [wrongThrow] for the right card, let go in the wrong way
 */

/** By the number of moves made so far in the hand. @type {Record<number, Step>} */
export const STEPS = {
  0: {
    reading: [
      {
        text: _(
          "Hello, I’m Hank. Let’s play one hand together. The aim is to arrange your ten cards into groups called melds.",
        ),
      },
      {
        text: _(
          "You have two melds already. 4♥ 5♥ 6♥ is a run: three or more cards in a row, all of one suit.",
        ),
        marks: ["4h", "5h", "6h"],
      },
      {
        text: _("Your three queens are a set: three or four cards of the same rank."),
        marks: ["Qc", "Qd", "Qs"],
      },
      {
        text: _(
          "The rest is deadwood, and you want it low. Face cards count 10, aces 1, the others their number. Yours adds up to 24.",
        ),
        marks: ["Kh", "9c", "3d", "2s", "deadwood"],
      },
    ],
    task: {
      text: _(
        "A hand starts with one card face up: the up-card. You may take it or pass. This 7♥ makes your run longer, so press Take.",
      ),
      marks: ["pile", "take"],
    },
    move: "take",
    nudge: _("You want that 7♥. Press Take."),
  },
  1: {
    reading: [],
    task: {
      text: _(
        "Now you hold eleven cards, so one must go. The K♥ fits nothing and counts 10. Tap it once to lift it.",
      ),
      marks: ["Kh"],
    },
    whenLifted: {
      text: _(
        "Above your cards is the deadwood that you would be left with: 14. Tap the K♥ again, or press Discard, to let it go.",
      ),
      marks: ["Kh", "discard", "deadwood"],
    },
    move: "discard Kh",
    nudge: _("Keep that one. Try the K♥."),
  },
  4: {
    reading: [],
    task: {
      text: _(
        "Each turn starts with a draw. You could take the K♣ that I threw, but it’s no use to you. Tap the face-down stock instead.",
      ),
      marks: ["stock"],
    },
    move: "draw",
    nudge: _("No use to you. Try the stock."),
  },
  5: {
    reading: [
      {
        text: _(
          "An ace, which counts only 1. With 10 or less deadwood you may knock. That ends the hand, and the lower deadwood wins.",
        ),
        marks: ["Ac", "deadwood"],
      },
    ],
    task: {
      text: _("Without the 9♣ you have just 1 + 2 + 3 = 6. Tap the 9♣ to lift it."),
      marks: ["9c"],
    },
    whenLifted: {
      text: _("Now press Knock. Your 9♣ goes face down, and we both show our cards."),
      marks: ["knock"],
    },
    move: "knock 9c",
    nudge: _("Keep that one. Try the 9♣."),
    wrongThrow: _("This time, press Knock instead."),
  },
};

/** @type {Remark} */
export const HANKS_TURN = {
  text: _("Well done. Now it’s my turn: I draw one card and discard one, just as you do."),
};

/** @type {Remark[]} */
export const SHOWDOWN = [
  {
    text: _(
      "I had 26 deadwood. But after a knock I may add my cards to your melds. My 8♥ fits your run: that’s a layoff. It leaves me 18.",
    ),
    marks: ["8h"],
  },
  {
    text: _(
      "You score the difference: my 18 less your 6 is 12 points. We would then deal again, until one of us reached 100.",
    ),
  },
  {
    text: _(
      "A knock is a bet. Had I been as low as you, I would have won instead, with a bonus. That’s an undercut.",
    ),
  },
  {
    text: _(
      "And if you knock with no deadwood at all, that’s gin! It can’t be undercut, and the bonus is yours.",
    ),
  },
];

export const FAREWELL = _(
  "That’s the whole game: draw, discard, knock. If you’re ever unsure, press Hint. Shall we play?",
);

export const OFF_THE_PATH = _("This isn’t the hand that I prepared. Shall we start it again?");
export const READ_FIRST = _("No hurry. First press Go on.");
