import { html, link } from "../../lib/html.js";
import { _, markup, ngettext } from "../../lib/i18n.js";

/** @type {Hooks.Pages} */
export default {
  brought: ({ entries }) =>
    entries && ngettext("{count} tournament entry", "{count} tournament entries", entries),

  leftBehind: ({ left: { entries } }) =>
    entries &&
    ngettext(
      "You entered {count} tournament both as a guest and with this account, which keeps only one of the two entries.",
      "You entered {count} tournaments both as a guest and with this account, which keeps only one entry in each.",
      entries,
    ),

  padGame: (query) =>
    query.has("event") && import("./nights/pad.js").then(({ padGame }) => padGame(query)),

  sendPadResult: (place, result) =>
    place.event && import("./nights/pad.js").then(({ sendResult }) => sendResult(place, result)),

  gameKind(game) {
    if (!("event" in game) || !game.event) return null;
    const { id, name, round } = game.event;
    const href = `/e/${id}`;
    const tournament = link(href, html`<bdi translate="no">${name}</bdi>`);
    return {
      about: markup("{tournament}, round {number}.", { tournament, number: round }),
      home: { href, label: _("Back to the tournament") },
      whyCalledOff:
        game.called_off?.reason === "stopped" && _("The tournament has stopped this game."),
    };
  },
};
