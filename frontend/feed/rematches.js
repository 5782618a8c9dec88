/** Declining a rematch, and what the player who asked for it is told. */

import { _ } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { readStored, writeStored } from "../lib/storage.js";
import { post } from "../net/api.js";
import { allGames, onGamesChanged } from "./store.js";

const MOST_NOTED = 20;

/** Whom each rematch was asked of, since its table no longer says once it is called off. @returns {[string, Api.Occupant][]} */
const asked = () => readStored("rematches-asked") ?? [];

/** @param {string} tableId */
const askedOf = (tableId) => asked().find(([id]) => id === tableId)?.[1];

onGamesChanged(() => {
  for (const { id, seating, kept_for: keptFor } of allGames()?.tables ?? []) {
    if (seating !== "rematch" || !keptFor || askedOf(id)) continue;
    writeStored("rematches-asked", [...asked(), [id, keptFor]].slice(-MOST_NOTED));
  }
});

/** @param {string} tableId of the finished game */
export const declineRematch = (tableId) => post(`/tables/${tableId}/rematch/decline`);

/** A declined challenge still has its `kept_for`. @param {Api.Table} table */
export const isDeclinedRematch = ({ called_off: why, kept_for: keptFor }) =>
  why?.reason === "declined" && !keptFor;

/** @type {(table: Api.Table) => Hooks.Wording} */
export function declinedWording({ id }) {
  const opponent = askedOf(id);
  return {
    title: _("Your rematch was declined"),
    text: opponent ? _("{name} won’t play this one.", { name: nameOf(opponent) }) : "",
  };
}
