/** The Learn dialog: every way of getting better, behind one entry of the Play menu. */

import { html } from "../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { changeSettings, settings } from "../../net/settings.js";
import { confirmLeaving, startTutorial } from "../actions/games.js";
import { openDialog } from "../widgets/dialog.js";
import { option, toggle } from "../widgets/fields.js";
import { pageOption } from "./page-links.js";

const PAGES = [
  ["/guide", _("Guide"), _("rules and strategy")],
  ["/puzzles", _("Puzzles"), _("find the best move")],
  ["/daily", _("Daily deal"), _("same cards for all")],
  ["/analysis", _("Analysis board"), _("ask about any hand")],
  ["/profile#grade", _("Your grade"), _("how well you play")],
];

export const openLearn = () => openDialog({ id: "learn", title: _("Learn"), body, wide: true });

function body() {
  return html`<div class="play-options">
      ${option(_("Tutorial"), _("learn in five minutes"), () => confirmLeaving(startTutorial))}
      ${PAGES.map(([path, label, about]) => pageOption(path, label, about))}
    </div>
    ${toggle(_("Tutor"), settings().tutor, (tutor) => changeSettings({ tutor }))}
    <p class="quiet">
      ${_("Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint, an undo or the analysis board is marked as helped.")}
    </p>`;
}
