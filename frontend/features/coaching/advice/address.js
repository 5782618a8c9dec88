/** The analysis board's address: /analysis?cards=7h8h9h…&top=Tc&scores=0-94&rules=classic&target=150 */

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
 * @param {Position} position
 * @param {Record<string, Api.Rules>} [presets] from /api/site. With them, only the rules that differ
 *   from the preset's are written; without, the board shortens the address when it opens.
 */
export function analysisAddress(position, presets = {}) {
  const { cards, top, dead, theirs, taken, upcard, stock, scores, rules } = position;
  const fields = {
    cards: cards.join(""),
    top,
    dead: dead?.join(""),
    theirs: theirs?.join(""),
    taken,
    upcard,
    stock,
    scores: scores?.join("-"),
    ...(typeof rules === "string" ? { rules } : rulesFields(rules ?? {}, presets)),
  };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if ((value ?? "") !== "") query.set(name, String(value));
  }
  return String(query) ? `/analysis?${query}` : "/analysis";
}

/** Whether the first up-card belongs in a position. @param {Api.Rules} rules */
export const upcardCounts = (rules) => rules.oklahoma || rules.spades_double;

/** @type {(rules: Partial<Api.Rules>, presets: Record<string, Record<string, unknown>>) => object} */
function rulesFields({ preset, ...rest }, presets) {
  const house = Object.entries(rest)
    .filter(([name, value]) => value !== presets[preset ?? ""]?.[name])
    .map(([name, value]) => [name, String(value)]);
  return { rules: preset, ...Object.fromEntries(house) };
}
