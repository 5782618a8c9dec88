import "./page.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BACKS, FELTS } from "../../frontend/lib/deck.js";

const read = (name) => readFileSync(new URL(`../../frontend/${name}.css`, import.meta.url), "utf8");

/** The custom properties in the first rule that has this selector. */
function declared(sheet, selector) {
  const [, body] = read(sheet).split(`${selector} {`);
  assert.ok(body, `${sheet}.css has no ${selector}`);
  const found = body.split("}")[0].matchAll(/(--[\w-]+):\s*([^;]+);/g);
  return Object.fromEntries(Array.from(found, ([, name, value]) => [name, value]));
}

/** The properties that are in force with each choice of felt or back. */
const looks = (kind, choices) =>
  choices.map(([name], place) => ({
    name,
    ...declared("styles/base", ":root"),
    ...declared(`styles/${kind}s`, `[data-${kind}]`),
    ...(place ? declared(`styles/${kind}s`, `[data-${kind}="${name}"]`) : {}),
  }));

const resolved = (look, name) =>
  look[name]
    .replace(/var\(([\w-]+)(?:, ([\d.]+))?\)/g, (_, inner, fallback) =>
      inner in look ? resolved(look, inner) : fallback,
    )
    .replace(/calc\(([\d.]+)% \* ([\d.]+)\)/g, (_, percent, times) => `${percent * times}%`);

/** Red, green and blue, from 0 to 1, of #rgb, #rrggbb or hsl(). */
function channels(colour) {
  if (colour.startsWith("#")) {
    const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
    return digits.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
  }
  const [hue, saturation, lightness] = colour.match(/[\d.]+/g).map(Number);
  const reach = (saturation * Math.min(lightness, 100 - lightness)) / 100;
  return [0, 8, 4]
    .map((offset) => (offset + hue / 30) % 12)
    .map((turn) => (lightness - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1))) / 100);
}

function luminance(colour) {
  const [red, green, blue] = channels(colour).map((each) =>
    each <= 0.04045 ? each / 12.92 : ((each + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function assertContrast(look, light, dark) {
  const [high, low] = [light, dark].map((name) => luminance(resolved(look, name)) + 0.05);
  assert.ok(high / low >= 4.5, `${look.name}: ${light} on ${dark} is ${(high / low).toFixed(2)}:1`);
}

test("all that is drawn on a felt stands out from its lightest part, in either theme", () => {
  const drawn = ["--text", "--quiet", "--alarm", "--accent", "--focus", "--paper", "--card-paper"];
  const { "--felt-brightness": dimmed } = declared("pages/theme", "  :root");
  for (const look of looks("felt", FELTS)) {
    for (const name of drawn) {
      assertContrast(look, name, "--felt-light");
      assertContrast({ ...look, "--felt-brightness": dimmed }, name, "--felt-light");
    }
  }
});

test("a back stands out from its own border, which parts it from a felt of the same colour", () => {
  for (const look of looks("back", BACKS)) {
    assertContrast(look, "--card-paper", "--back");
    assertContrast(look, "--paper", "--back-dark");
  }
});
