/**
 * The JavaScript part of messages.py. For each file, prints every call of a plain name as JSON:
 * its line, the name, and its arguments, with null for any that is not a string literal.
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

function callsIn(path) {
  const options = { ecmaVersion: "latest", sourceType: "module", loc: true };
  return [...descendants(parse(readFileSync(path, "utf8"), options))]
    .filter((node) => node.type === "CallExpression" && node.callee.type === "Identifier")
    .map((call) => [call.loc.start.line, call.callee.name, call.arguments.map(literal)]);
}

stdout.write(JSON.stringify(argv.slice(2).map(callsIn)));
