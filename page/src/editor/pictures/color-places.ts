// Whether a value is used as a colour, so that "gold" has a swatch in a Box but not in game.say.

import type { Api } from "../../catalogue";
import { assignedBy, type Code, isSame, partsOf, type Piece } from "./code";
import { colorCalled } from "./colors";

const COLOR_WORDS = /(^|[._])(paint|colou?rs?)$/i;
const TAKES_ONLY_COLORS = /^(sides|figures\.\w+)$/;
const PICKS_ONE = /(^|\.)choice$/;
const HOLDS_ITS_PARTS = /^(Array|Tuple|Parenthesized|Conditional|Lambda)Expression$/;
const LONGEST_TRAIL = 200; // How many pieces are followed, so that a long file stays quick.

export function isUsedAsColor(code: Code, piece: Piece, api: Api): boolean {
  const trail = [piece];
  const followed = new Set<string>();
  for (const value of trail) {
    const next = whereItGoes(code, value, api);
    if (next === true) return true;
    if (trail.length > LONGEST_TRAIL) continue;
    if (typeof next === "object") trail.push(next);
    if (typeof next === "string" && !followed.has(next)) {
      // Three numbers are nearly always a place, so they are followed only into a name in capitals.
      if (piece.name === "TupleExpression" && next !== next.toUpperCase()) continue;
      followed.add(next);
      trail.push(...code.usesOf(next).slice(0, LONGEST_TRAIL));
    }
  }
  return false;
}

/** To a bigger piece, or to a variable's name. True where a colour is wanted, or else false. */
function whereItGoes(code: Code, value: Piece, api: Api): Piece | string | boolean {
  const { parent } = value;
  if (!parent) return false;
  if (HOLDS_ITS_PARTS.test(parent.name)) return parent;
  switch (parent.name) {
    case "MemberExpression":
      return !!parent.getChild("Subscript") && parent;
    case "DictionaryExpression": {
      if (value.prevSibling?.name !== ":") return false;
      const key = value.prevSibling.prevSibling;
      return (key && code.stringIn(key)?.length === 1) || parent; // One letter makes a palette.
    }
    case "AssignStatement": {
      const name = code.textOf(parent.firstChild);
      return isSame(assignedBy(parent), value) && (COLOR_WORDS.test(name) || name);
    }
    case "ForStatement":
      return value.prevSibling?.name === "in" && code.textOf(value.prevSibling.prevSibling);
    case "ParamList":
      return value.prevSibling?.name === "AssignOp" && code.textOf(value.prevSibling.prevSibling);
    case "ArgList":
      return !!parent.parent && whereAnArgumentGoes(code, parent.parent, value, api);
  }
  return false;
}

function whereAnArgumentGoes(code: Code, call: Piece, value: Piece, api: Api) {
  const called = code.textOf(call.firstChild);
  const given = code.argumentsOf(call);
  const place = given.findIndex((each) => isSame(each.value, value));
  const keyword = given[place]?.keyword;
  if (keyword === undefined) return false;
  if (COLOR_WORDS.test(keyword) || TAKES_ONLY_COLORS.test(called)) return true;
  if (PICKS_ONE.test(called)) return call;

  const own = code.definitionOf(called)?.getChild("ParamList");
  if (own) {
    const names = partsOf(own).filter(({ prevSibling }) => /[(,]/.test(prevSibling?.name ?? ""));
    return keyword || code.textOf(names[place]);
  }
  return api.names.some(({ name, parameters }) => {
    if (name !== called.split(".").at(-1)) return false;
    const listed = [...parameters.matchAll(/(\w+)(?:=(?:"([^"]*)"|\([^)]*\)|[^,)]*))?/g)];
    const [, word = "", usual = ""] =
      (keyword ? listed.find(([, each]) => each === keyword) : listed[place]) ?? [];
    return COLOR_WORDS.test(word) || !!colorCalled(usual, api.colors);
  });
}
