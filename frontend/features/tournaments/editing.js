/** The organiser changes the name, the date, the words, the listing and, until the start, the format. */

import { button, nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { patch } from "../../net/api.js";
import { FORMATS } from "./labels.js";
import { audienceField, oneOf, particularFields, particularsIn } from "./particulars.js";
import { askToFillIn } from "./question.js";
import { refresh, state, tournamentId } from "./state.js";

export const editButton = () => button(_("Edit the details"), edit);

function edit() {
  const { name, status, format, listed } = state.tournament;
  askToFillIn(_("Edit the details"), {
    name: "particulars",
    fields: [{ name: "name", label: _("The tournament’s name"), autocomplete: "off", value: name }],
    more: [
      particularFields(state.tournament),
      audienceField(listed),
      status === "open" ? oneOf("format", _("Format"), FORMATS, format) : nothing,
    ],
    button: _("Save"),
    async send(entered) {
      const changes = { name: entered.name, format: entered.format, ...particularsIn(entered) };
      await patch(`/events/${tournamentId}?brief=true`, changes);
      await refresh();
    },
  });
}
