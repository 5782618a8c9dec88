/** Leads a learner through the lesson, on the real table. */

import { _ } from "../../lib/i18n.js";
import { readStored, writeStored } from "../../lib/storage.js";
import { FAREWELL, HANKS_TURN, OFF_THE_PATH, READ_FIRST, SHOWDOWN, STEPS } from "./lesson.js";

/** @import { Remark, Step } from "./lesson.js" */

/** @typedef {{ table: Api.Table, lifted: Api.Card | null }} Situation what the player sees now */
/** @typedef {{ lift?: Api.Card, move?: string }} Intent what the player is about to do */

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

/** The place in the lesson follows from the table, but for how far its remarks have been read. */
const placeAt = (/** @type {Api.Table} */ table) => `${table.id}/${table.view.history.length}`;

/** @param {Api.Table} table */
function remarksRead(table) {
  const bookmark = readStored("tutorial-bookmark");
  return bookmark?.place === placeAt(table) ? bookmark.read : 0;
}

/** The learner's moves can stray only if they were made without this page. @param {Api.Table} table */
const followsLesson = ({ view }) =>
  view.history.every(
    ([seat, move], earlier) => seat !== view.seat || move.split(" / ")[0] === STEPS[earlier]?.move,
  );

/** @type {(step: Step) => string | undefined} */
const cardOf = (step) => step.move.split(" ")[1];

/** @type {(controls: CoachControls) => Coach} */
export function createCoach({ rerender, newGame, restart }) {
  /**
   * The remark to be read now, or null once all have been.
   * @param {Api.Table} table
   * @param {Remark[]} remarks
   * @returns {Advice | null}
   */
  function reading(table, remarks) {
    const read = remarksRead(table);
    if (read >= remarks.length) return null;
    const goOn = () => {
      writeStored("tutorial-bookmark", { place: placeAt(table), read: read + 1 });
      rerender();
    };
    return { ...remarks[read], buttons: [{ label: _("Go on"), press: goOn }] };
  }

  const exitButtons = [
    { label: _("Play a real game"), press: newGame },
    { label: _("Start again"), press: restart },
  ];

  return {
    advise({ table, lifted }) {
      if (!followsLesson(table)) return { text: OFF_THE_PATH, buttons: exitButtons };
      if (table.view.result) {
        return reading(table, SHOWDOWN) ?? { text: FAREWELL, buttons: exitButtons };
      }
      const step = STEPS[table.view.history.length];
      if (!step) return HANKS_TURN;
      if (step.whenLifted && lifted === cardOf(step)) return step.whenLifted;
      return reading(table, step.reading) ?? step.task;
    },

    veto({ lift, move }, { table }) {
      const step = STEPS[table.view.history.length];
      if (!step || !followsLesson(table)) return null;
      const card = cardOf(step);
      const [played] = move?.split(" / ") ?? [];
      if (remarksRead(table) < step.reading.length) return READ_FIRST;
      if (played === step.move || (lift && lift === card)) return null;
      return (card && played?.endsWith(card) && step.wrongThrow) || step.nudge;
    },
  };
}
