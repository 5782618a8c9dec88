/** The profile's "What to work on": the kinds of mistake that cost most in the last games. */

import { html, link, nothing, orderedList } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { formatPercent } from "../../pages/format.js";
import { guideAddress, puzzlesAddress, themeAdvice, themeName } from "./themes.js";

const THEMES_SHOWN = 3;

/** @param {Api.Trend} trend */
function trendText({ direction, games, earlier_games: earlier }) {
  const counts = { games, earlier };
  if (direction === "better")
    return _(
      "Getting better: it cost less in your last {games} games than in the {earlier} before.",
      counts,
    );
  if (direction === "worse")
    return _("It cost more in your last {games} games than in the {earlier} before.", counts);
  return _("No clear change yet.");
}

/** @type {(cost: Api.CostlyTheme, place: number) => unknown} */
function themeEntry({ theme, mistakes, share, trend, example }, place) {
  const cost = ngettext(
    "{count} mistake, making up {share} of the points that your choices lost",
    "{count} mistakes, making up {share} of the points that your choices lost",
    mistakes,
    { share: formatPercent(share) },
  );
  const ownMistake = `/review/${example.id}#mistake=${example.hand}.${example.move}`;
  const keepPlace = () => history.replaceState(history.state, "", `#${theme}`); // for Back
  return html`<section data-theme=${theme} aria-labelledby=${theme} @click=${keepPlace}>
    <h3 id=${theme}>${themeName(theme)}</h3>
    <p class="theme-cost quiet small" .style=${`--share: ${share}`}>${cost}</p>
    ${trend ? html`<p class="trend small ${trend.direction}">${trendText(trend)}</p>` : nothing}
    <p>${themeAdvice(theme)} ${link(guideAddress(theme), _("More in the guide"))}</p>
    <p class="actions">
      ${link(ownMistake, _("See one of yours"), place ? "button" : "button primary")}
      ${link(puzzlesAddress(theme), _("Practise this"), "button")}
    </p>
    ${theme === "dangerous-discard" ? html`<p>${link("/drill", _("Practise reading the other hand"))}</p>` : nothing}
  </section>`;
}

/** The Play menu leads here, so it is there even with no theme to name. @param {Api.Progress} progress */
export const workOnSheet = (progress) =>
  html`<section id="work-on" class="paper sheet work-on">
    <h2>${_("What to work on")}</h2>
    ${progress.themes.length ? costliest(progress) : html`<p class="quiet small">${_("Nothing stands out yet. Once you have finished five games, Hank lists here any mistakes that you keep making. Games with a hint, an undo, the tutor or the analysis board don’t count.")}</p>`}
  </section>`;

/** @param {Api.Progress} progress */
function costliest({ themes, theme_games: games }) {
  const about = _(
    "The mistakes that you kept making in your last {games} games without help, the costliest first.",
    { games },
  );
  const tooSoon = _("It takes ten such games to tell whether you are getting better.");
  return html`<p class="quiet small">${about} ${themes[0].trend ? nothing : tooSoon}</p>
    ${orderedList(themes.slice(0, THEMES_SHOWN).map(themeEntry), "plain-list")}`;
}
