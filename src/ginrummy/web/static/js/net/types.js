/** The wire format, as in docs/api.md and docs/formats.md. Pairs are indexed by seat. */

/** @typedef {string} Card such as "7h" or "Td" */

/**
 * @typedef {object} Rules
 * @property {string} preset
 * @property {number} target
 * @property {number} knock_limit
 * @property {number} gin_bonus
 * @property {number} undercut_bonus
 * @property {number | null} big_gin_bonus
 * @property {number} game_bonus
 * @property {number} shutout_bonus
 * @property {number} line_bonus
 * @property {"alternate" | "loser" | "winner"} next_dealer
 * @property {"first" | "total"} winner
 * @property {boolean} oklahoma
 */

/**
 * @typedef {object} SheetLine one hand on the score sheet
 * @property {"knock" | "undercut" | "gin" | "big-gin" | "void"} kind
 * @property {number | null} knocker
 * @property {number | null} winner
 * @property {number} points
 */

/**
 * @typedef {object} Showdown
 * @property {number[]} deadwood after layoffs
 * @property {Card[][][]} melds
 * @property {Card[][]} unmelded
 * @property {Card[]} layoffs
 * @property {number[]} layoff_melds for each layoff, the place of the knocker's meld
 * @property {number} layoff_points
 * @property {number} bonus
 * @property {boolean} doubled
 */

/** @typedef {SheetLine & Showdown} Result */

/**
 * @typedef {object} Final
 * @property {number} winner
 * @property {"target" | "resigned" | "timeout" | "abandoned"} reason
 * @property {number[]} totals
 * @property {number[]} game_bonus
 * @property {number[]} line_bonus
 */

/**
 * @typedef {object} View
 * @property {number} seat
 * @property {Rules} rules
 * @property {number[]} scores
 * @property {number[]} hands_won
 * @property {number} dealer
 * @property {number | null} turn
 * @property {Card | null} upcard
 * @property {number} knock_limit
 * @property {boolean} doubled
 * @property {number} stock
 * @property {Card[]} cards
 * @property {Card | null} drawn
 * @property {Card[]} discards
 * @property {[number, string][]} history
 * @property {string[]} legal
 * @property {Result | null} result
 * @property {Final | null} final
 */

/**
 * @typedef {object} Hand
 * @property {Card[][]} melds
 * @property {Card[]} unmelded
 * @property {number} count
 * @property {Record<Card, number>} [after]
 * @property {Record<Card, Card[][][]>} [layouts]
 */

/**
 * @typedef {object} Setup
 * @property {"bot" | "person"} opponent
 * @property {string | null} level
 * @property {boolean} private
 * @property {string | null} name
 * @property {number | null} move_seconds
 * @property {boolean} ranked
 * @property {"tutorial" | "retry" | null} practice
 */

/** @typedef {{ id: string, name: string, kind: "guest" | "account" }} Player */
/** @typedef {{ name: string, kind: string, here: boolean, ready: boolean }} Seated */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {number} version
 * @property {"waiting" | "playing" | "finished" | "cancelled"} status
 * @property {Seated[]} players
 * @property {Setup} setup
 * @property {string | null} commitment
 * @property {number} hand_number
 * @property {View} view
 * @property {Hand} hand
 * @property {SheetLine[]} sheet
 * @property {{ left: (number | null)[], reserve: number[] } | null} clock
 * @property {number | null} claim_in
 * @property {{ id: string, by: number, accepted: boolean } | null} rematch
 * @property {number[]} series
 * @property {{ before: number, after: number }[] | null} ratings
 */

/**
 * @typedef {object} Site
 * @property {string} rules the name of its default preset
 * @property {Record<string, Rules>} presets
 * @property {Record<string, [number, number]>} ranges
 * @property {string[]} levels
 * @property {string[]} phrases
 * @property {Record<string, string>} [phrase_texts] each phrase in the reader's language
 * @property {boolean} members_only
 * @property {Player | null} player
 */

/**
 * @typedef {object} OpenGame
 * @property {string} id
 * @property {string | null} opponent
 * @property {Setup} setup
 * @property {number[]} scores
 * @property {boolean} your_turn
 */

/**
 * @typedef {object} ListedTable
 * @property {string} id
 * @property {string} host
 * @property {string} host_kind
 * @property {Rules} rules
 * @property {number | null} move_seconds
 * @property {boolean} yours
 */

/** @typedef {{ tables: ListedTable[], online: number }} Lobby */

/** @typedef {{ seat: number, text: string, at: number }} ChatLine */
/** @typedef {{ move: string, why: string, chance: number }} Hint */
/** @typedef {{ url: string, qr: string, reach: string, note: string }} Link */

/** @typedef {{ deck: string, secret?: string, commitment?: string, cuts?: string[] }} RecordedHand */
/** @typedef {{ dealer: number, hands: RecordedHand[] }} GameRecord */

export {};
