/**
 * All that the table page asks of whoever holds its games. That is the site, unless a feature has
 * put in another backend, which then gives the same answers to the same routes.
 */

import { readStored, writeStored } from "../../lib/storage.js";
import { get, post } from "../../net/api.js";
import { connect, send } from "../../net/connection.js";
import { showAddress } from "./navigation.js";

export const backend = {
  /** Otherwise there are no other people, no connection to lose, and no deal worth checking. */
  isSite: true,
  get,
  post,
  /** A move, by the socket. If this answers false, it is posted. */
  send,
  /** The page is at this table now, and wants each change to it. @param {string} id */
  follow(id) {
    showAddress(`/t/${id}`);
    connect(id);
  },
  /** Where a page of the site is from here, or null if there is none. @type {(path: string) => string | null} */
  pageAt: (path) => path,
  /** What the browser has noted about this backend's tables. */
  recall: readStored,
  remember: writeStored,
};
