/** What the server sends, with only the keys that the logic reads. The player has seat 0. */

export const cards = (text) => text.split(" ");

/** `moves("0 take", "0 discard Kh")` */
export const moves = (...all) => all.map((each) => [Number(each[0]), each.slice(2)]);

export const table = ({ view, setup, hand, ...rest } = {}) => ({
  id: "table",
  status: "playing",
  version: 1,
  hand_number: 1,
  undos: 0,
  sheet: [],
  players: [
    { id: "ann", name: "Ann" },
    { id: "bob", name: "Bob" },
  ],
  setup: { opponent: "person", deals: "shuffled", slow: false, allows: [], ...setup },
  hand: { melds: [], unmelded: [], count: 0, after: {}, ...hand },
  view: {
    seat: 0,
    dealer: 1,
    turn: 0,
    rules: { target: 100 },
    scores: [0, 0],
    cards: [],
    drawn: null,
    upcard: "7d",
    discards: ["7d"],
    stock: 31,
    history: [],
    legal: [],
    result: null,
    final: null,
    ...view,
  },
  ...rest,
});

/** A row of the player's games. */
export const game = ({ setup, ...rest } = {}) => ({
  id: "game",
  status: "playing",
  seating: "private",
  opponent: "Bob",
  setup: { opponent: "person", move_seconds: null, ...setup },
  dealt: true,
  your_turn: true,
  seconds_left: null,
  reserve_seconds: 0,
  their_claim_in: null,
  ...rest,
});
