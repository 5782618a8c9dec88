/**
 * The analysis board's addresses. People share them, so each form must go on opening.
 * Typed: /analysis?cards=7h8h9h…&top=Tc&scores=0-94&rules=classic&target=150
 * Whole: /analysis?dealer=you&rules=classic&scores=0-94&won=0-3&upcard=Ks&history=op-yt9c-od7h&cards=…
 */

/**
 * Whatever isn't known is left out.
 * @typedef {object} Position
 * @property {Api.Card[]} cards
 * @property {Api.Card | null} [top]
 * @property {Api.Card[]} [dead] the other discards
 * @property {Api.Card[]} [theirs] what the opponent is known to hold
 * @property {Api.Card | null} [taken] of eleven cards, the one just taken from the discards
 * @property {Api.Card | null} [upcard] the first, which may set the limit or double the hand
 * @property {number | string | null} [stock]
 * @property {(number | string)[] | null} [scores] one's own first
 * @property {Partial<Api.Rules> | string | null} [rules]
 */

/**
 * The part of a view that the rest follows from.
 * @typedef {Pick<Api.View, "seat" | "dealer" | "rules" | "scores" | "hands_won" | "games" | "upcard"
 *   | "history" | "cards" | "drawn">} WholePosition
 */

/**
 * @param {Position} position
 * @param {Record<string, Api.Rules>} [presets] from /api/site. With them, only the rules that differ
 *   from the preset's are written; without, the board shortens the address when it opens.
 */
export function analysisAddress(position, presets = {}) {
  const { cards, top, dead, theirs, taken, upcard, stock, scores, rules } = position;
  return addressWith({
    cards: cards.join(""),
    top,
    dead: dead?.join(""),
    theirs: theirs?.join(""),
    taken,
    upcard,
    stock,
    scores: scores?.join("-"),
    ...(typeof rules === "string" ? { rules } : rulesFields(rules ?? {}, presets)),
  });
}

/**
 * Each pair has the mover's own first, and Hollywood has a pair for each game.
 * @type {(view: WholePosition, presets?: Record<string, Api.Rules>) => string}
 */
export function viewAddress(view, presets = {}) {
  const { seat } = view;
  /** @param {"scores" | "hands_won"} count */
  const pairs = (count) =>
    (view.games ?? [view]).map((game) => `${game[count][seat]}-${game[count][1 - seat]}`).join("_");
  // The board always shows the history, whatever the game's own pages did.
  const rules = { ...view.rules, look_back: true };
  return addressWith({
    dealer: view.dealer === seat ? "you" : "opponent",
    ...rulesFields(rules, presets),
    scores: pairs("scores"),
    won: pairs("hands_won"),
    upcard: view.upcard,
    history: historyField(view),
    drawn: view.drawn,
    cards: view.cards.join(""), // last, so that an address that is cut short is refused
  });
}

/**
 * For each turn: y or o for who moved, p, t or d for a pass, a take or a draw, and the card thrown.
 * @param {WholePosition} view
 */
function historyField({ history, seat }) {
  const written = history.map(([mover, move]) => {
    const [action, card] = move.split(" ");
    return card ?? `-${mover === seat ? "y" : "o"}${action[0]}`;
  });
  return written.join("").slice(1);
}

/** @param {Record<string, unknown>} fields */
function addressWith(fields) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if ((value ?? "") !== "") query.set(name, String(value));
  }
  return String(query) ? `/analysis?${query}` : "/analysis";
}

/** @type {(rules: Partial<Api.Rules>, presets: Record<string, Record<string, unknown>>) => object} */
function rulesFields({ preset, ...rest }, presets) {
  const house = Object.entries(rest)
    .filter(([name, value]) => value !== presets[preset ?? ""]?.[name])
    .map(([name, value]) => [name, String(value)]);
  return { rules: preset, ...Object.fromEntries(house) };
}
