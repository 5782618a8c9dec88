/** Laying the server's changes over what a page has, and making a tournament of that. */

/**
 * @typedef {object} Page
 * @property {string} tag
 * @property {Api.PageHead} head
 * @property {Api.PageEntrant[]} entrants
 * @property {NonNullable<Api.PageNews["standings"]>} standings
 * @property {Api.PagePairing[]} pairings
 */

/**
 * A round before `first_whole_round` has only some of its pairings, unless it was asked for.
 * @typedef {Api.PageHead & { rounds: Api.PagePairing[][], standings: Standing[] }} Tournament
 */

/** @typedef {Api.TournamentStanding & { byes: number }} Standing */

/** @type {(asked: Page | null, changes: Api.PageNews) => Page} `asked` is the page whose tag was sent */
export function merged(asked, { since, tag, head, entrants, standings, pairings, dropped }) {
  const old = /** @type {Page} */ (since ? asked : { pairings: [] });
  const gone = new Set(
    [...dropped, ...pairings.map((each) => [each.round, each.board])].map(String),
  );
  const kept = old.pairings.filter(({ round, board }) => !gone.has(String([round, board])));
  return {
    tag,
    head: head ?? old.head,
    entrants: entrants ?? old.entrants,
    standings: standings ?? old.standings,
    pairings: [...kept, ...pairings].sort((one, other) => one.board - other.board),
  };
}

/** @type {(page: Page) => Tournament} */
export const tournamentOf = ({ head, entrants, standings, pairings }) => ({
  ...head,
  rounds: Array.from({ length: head.opened_rounds }, (_each, index) =>
    pairings.filter(({ round }) => round === index + 1),
  ),
  standings: standings.map(([entrant, place, games, wins, tieBreak, points, byes]) => ({
    ...entrants[entrant],
    place,
    games,
    wins,
    tie_break: tieBreak,
    points,
    byes,
  })),
});
