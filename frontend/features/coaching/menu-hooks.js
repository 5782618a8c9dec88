import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { changeSettings, settings } from "../../net/settings.js";
import { backend } from "../../table/model/backend.js";
import { toggle } from "../../widgets/fields.js";

const aboutTutor = () =>
  backend.isSite
    ? _(
        "Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint, an undo or the analysis board is marked as helped.",
      )
    : _(
        "The tutor stops you before a clear mistake. A game with the tutor, a hint or an undo is marked as helped.",
      );

/** @type {Hooks.Menus} */
export default {
  inPlaySettings: () =>
    html`<div>
      ${toggle(_("Tutor"), settings().tutor, (tutor) => changeSettings({ tutor }), "about-tutor")}
      <p id="about-tutor" class="quiet">${aboutTutor()}</p>
    </div>`,
};
