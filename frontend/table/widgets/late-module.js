/** Loading a module that the first hand doesn't need, and saying why if that fails. */

import { _ } from "../../lib/i18n.js";
import { ApiError, get } from "../../net/api.js";
import { ask } from "./dialog.js";

/** Rejects if the server is out of reach, when the browser's own error page would take over. */
export async function reloadPage() {
  await get("/site");
  location.reload();
}

/**
 * If the server is within reach, only a reload helps: either it has been upgraded and no longer has
 * this page's modules, or the browser remembers an earlier failure.
 * @type {<T>(importing: Promise<T>) => Promise<T>}
 */
export const loaded = (importing) =>
  importing.catch(async () => {
    await get("/site");
    ask(_("Reload the page?"), _("The site may have been updated. Reloading ends no game."), [
      { label: _("Reload"), press: reloadPage },
      { label: _("Not now") },
    ]);
    throw new ApiError(404, "not-found", _("Part of this page didn’t load."));
  });
