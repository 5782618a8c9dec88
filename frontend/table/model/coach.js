/** The interface through which a coach, such as the tutorial's, guides the player. */

/** @import { Card, Table } from "../../net/types.js" */

/** @typedef {{ table: Table, lifted: Card | null }} Situation what the player sees now */
/** @typedef {{ lift?: Card, move?: string }} Intent what the player is about to do */

/**
 * @typedef {object} Advice
 * @property {string} text
 * @property {string[]} [marks] cards, or stock, pile, deadwood, take, pass, discard, knock, next
 * @property {{ label: string, press: () => void }[]} [buttons] in place of the table's own
 */

/**
 * @typedef {object} Coach
 * @property {(situation: Situation) => Advice | null} advise called on every render
 * @property {(intent: Intent, situation: Situation) => string | null} veto why not, or null to allow it
 */

/** @typedef {{ rerender: () => void, newGame: () => void, restart: () => void }} CoachControls */

export {};
