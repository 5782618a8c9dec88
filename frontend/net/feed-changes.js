/** The socket is sent the player's games once, and from then on those that have changed. */

export class FeedChanges {
  /** @type {Map<string, { game: Api.ChangedGame, receivedAt: number }>} by id */
  #rows = new Map();
  /** @type {Api.OtherLists} */
  #others = { ended: [] };

  /**
   * The message as it would be with every game.
   * @param {Api.GameChangesMessage} message
   * @returns {Api.GamesMessage}
   */
  madeWhole({ first, tables, gone, others }) {
    const now = Date.now();
    if (first) this.#rows.clear();
    for (const id of gone) this.#rows.delete(id);
    for (const game of tables) this.#rows.set(game.id, { game, receivedAt: now });
    this.#others = others ?? this.#others;
    const all = [...this.#rows.values()].map(({ game, receivedAt }) =>
      aged(game, (now - receivedAt) / 1000),
    );
    all.sort((a, b) => Number(b.challenge) - Number(a.challenge) || b.touched_at - a.touched_at);
    return { type: "games", tables: all, ...this.#others };
  }
}

/** @type {(game: Api.ChangedGame, seconds: number) => Api.ChangedGame} */
function aged(game, seconds) {
  /** @param {number | null} sent */
  const less = (sent) => (sent === null ? null : Math.max(0, sent - seconds));
  return {
    ...game,
    seconds_left: less(game.seconds_left),
    their_claim_in: less(game.their_claim_in),
  };
}
