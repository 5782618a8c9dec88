/** The panel in place of a game that the server can't read. */

import { _ } from "../../lib/i18n.js";
import { writeStored } from "../../lib/storage.js";
import { navigate } from "../model/navigation.js";
import { form } from "../widgets/fields.js";
import { showPanel } from "./panels.js";

/** @param {string} message the server's */
export function showDamaged(message) {
  function playOn() {
    // The front page would otherwise lead back to it.
    writeStored("table", null);
    return navigate("/");
  }
  showPanel(_("Damaged game"), message, () => form(_("Play another game"), playOn));
}
