/**
 * Finds the calls in scripts, for messages.py and the bundler, which look for texts to translate.
 * As a program, it prints those of each file that it is given, as JSON.
 */

import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";

import { parse, VisitorKeys } from "espree";

function* descendants(node) {
  yield node;
  for (const child of VisitorKeys[node.type].flatMap((key) => node[key])) {
    if (child) yield* descendants(child);
  }
}

const literal = ({ type, value }) =>
  type === "Literal" && typeof value === "string" ? value : null;

/** Every call of a plain name: its line, the name, and its arguments, null if not string literals. */
export function callsIn(path) {
  const options = { ecmaVersion: "latest", sourceType: "module", loc: true };
  return [...descendants(parse(readFileSync(path, "utf8"), options))]
    .filter((node) => node.type === "CallExpression" && node.callee.type === "Identifier")
    .map((call) => [call.loc.start.line, call.callee.name, call.arguments.map(literal)]);
}

if (argv[1] === import.meta.filename) stdout.write(JSON.stringify(argv.slice(2).map(callsIn)));
