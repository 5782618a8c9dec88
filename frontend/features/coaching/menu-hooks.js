import { isInstalled } from "../../lib/hooks.js";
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
  menuEntries: () => ({
    learn: [
      { order: 20, label: _("Puzzles"), about: _("find the best move"), href: "/puzzles" },
      { order: 40, label: _("Analysis board"), about: _("ask about any hand"), href: "/analysis" },
      isInstalled("stats") && {
        order: 50,
        label: _("Your grade"),
        about: _("how well you play"),
        href: "/profile#grade",
      },
    ],
  }),

  inLearn: () =>
    html`${toggle(_("Tutor"), settings().tutor, (tutor) => changeSettings({ tutor }))}
      <p class="quiet">${aboutTutor()}</p>`,
};
