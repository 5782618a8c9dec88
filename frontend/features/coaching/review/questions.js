/** Which of their mistakes the player has yet to be asked about, and what is hidden until then. */

import { storedList } from "../../../lib/stored-list.js";
import { indexOf } from "../../../pages/replay/game.js";

/** @import { Position } from "../../../pages/replay/game.js" */

const stored = storedList("asked-mistakes", 500);

export class Questions {
  #mistakes;
  #review;
  #asked = new Set(stored.all());

  /**
   * @param {string} table
   * @param {Api.ReviewedGame} game
   */
  constructor(table, game) {
    this.#mistakes = game.mistakes;
    this.#review = `${table} ${game.review.seat}`;
  }

  /** @type {(position: Position | undefined) => Api.FacedMistake | undefined} */
  at(position) {
    return position && this.#mistakes[indexOf(this.#mistakes, position)];
  }

  /** @param {Position} mistake */
  isAsked(mistake) {
    return this.#asked.has(this.#review) || this.#asked.has(this.#keyOf(mistake));
  }

  /** @type {(hand: number) => Position[]} */
  unaskedIn(hand) {
    return this.#mistakes
      .filter((mistake) => mistake.hand === hand && !this.isAsked(mistake))
      .map(({ move }) => ({ hand, move }));
  }

  /** The opponent's cards at any move say much about those at every other. @param {number} hand */
  hidesHand(hand) {
    return this.unaskedIn(hand).length > 0;
  }

  /**
   * Even the mark on a move says which of two was better, and a reason may name an earlier answer.
   * @param {Position} position
   */
  hidesOpinion(position) {
    return this.hidesHand(position.hand) && !this.#asked.has(this.#keyOf(position));
  }

  /** @param {Position} mistake */
  noteAsked(mistake) {
    this.#note(this.#keyOf(mistake));
  }

  giveUpAll() {
    this.#note(this.#review);
  }

  /** @param {string} key */
  #note(key) {
    this.#asked.add(key);
    stored.add(key);
  }

  /** @param {Position} position */
  #keyOf({ hand, move }) {
    return `${this.#review} ${hand}.${move}`;
  }
}
