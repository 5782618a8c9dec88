/**
 * The changes of settings that the server has yet to merge. Of a setting that is an object or a
 * list, such as the rules or the muted players, the fields that were changed are noted too.
 */

import { readStored, writeStored } from "../lib/storage.js";

/** @typedef {Record<string, unknown>} Values */
/** @typedef {Record<string, string[]>} Fields */

/** @returns {Values} */
export const pending = () => readStored("settings-pending") ?? {};

/** Where none were noted, they are all that the value has. @returns {Fields} */
export const pendingFields = () =>
  Object.fromEntries(
    withFields(pending()).map(([key, value]) => [key, noted()[key] ?? [...fieldsOf(value).keys()]]),
  );

/** @type {(changes: Values, before: Values) => void} */
export function addPending(changes, before) {
  const [earlier, fields] = [pendingFields(), noted()];
  for (const [key, value] of withFields(changes)) {
    fields[key] = [...new Set([...(earlier[key] ?? []), ...differences(before[key], value)])];
  }
  setPending({ ...pending(), ...changes }, fields);
}

/** What has been changed again meanwhile stays. @param {Values} sent */
export function dropPending(sent) {
  const newer = Object.entries(pending()).filter(([key, value]) => !isSame(value, sent[key]));
  setPending(Object.fromEntries(newer), noted());
}

/** @type {(values: Values, fields?: Fields) => void} */
export function setPending(values, fields = {}) {
  const stillPending = Object.entries(fields).filter(([key]) => key in values);
  writeStored("settings-pending-fields", Object.fromEntries(stillPending));
  writeStored("settings-pending", values);
}

/** @returns {Fields} */
const noted = () => readStored("settings-pending-fields") ?? {};

/** @param {Values} values */
const withFields = (values) =>
  Object.entries(values).filter(([, value]) => value instanceof Object);

/** A list's fields are its items. @type {(value: unknown) => Map<string, unknown>} */
const fieldsOf = (value) =>
  new Map(Array.isArray(value) ? value.map((item) => [item, true]) : Object.entries(value ?? {}));

/** The names of the fields in which they differ. @type {(one: unknown, other: unknown) => string[]} */
export function differences(one, other) {
  const [first, second] = [one, other].map(fieldsOf);
  const names = new Set([...first.keys(), ...second.keys()]);
  return [...names].filter((name) => !isSame(first.get(name), second.get(name)));
}

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
