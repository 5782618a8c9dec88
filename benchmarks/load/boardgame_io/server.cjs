// The least that a draw-and-discard game can be: no melds, no score, and nothing stored on disk.
process.env.NODE_ENV = "production";
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const DECK = [..."cdhs"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

function deal(random) {
  const stock = random.Shuffle(DECK);
  return { hands: [stock.splice(0, 10), stock.splice(0, 10)], discards: [stock.pop()], stock };
}

const game = {
  name: "gin",
  disableUndo: true,
  setup: ({ random }) => deal(random),
  playerView: ({ G, playerID }) => ({
    cards: G.hands[playerID],
    discards: G.discards,
    stock: G.stock.length,
  }),
  moves: {
    draw({ G, playerID }) {
      if (G.hands[playerID].length > 10) return INVALID_MOVE;
      G.hands[playerID].push(G.stock.pop());
    },
    discard({ G, playerID, events, random }, card) {
      const hand = G.hands[playerID];
      if (hand.length < 11 || !hand.includes(card)) return INVALID_MOVE;
      G.discards.push(...hand.splice(hand.indexOf(card), 1));
      if (G.stock.length <= 2) Object.assign(G, deal(random));
      events.endTurn();
    },
  },
};

Server({ games: [game], origins: [Origins.LOCALHOST] }).app.listen(process.argv[2], "127.0.0.1");
