/** Copying a link. */

import { _ } from "./i18n.js";

/** Says how it went. @param {HTMLInputElement} field */
export async function copyFrom(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  try {
    // On plain HTTP there is no `navigator.clipboard`, but the old command still works.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(field.value);
    return _("Copied.");
  } catch {
    return _("The link is selected: copy it from there.");
  }
}
