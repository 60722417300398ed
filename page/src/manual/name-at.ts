// Which of Blockyard's names stands at a place in the code.

import type { ApiName } from "../catalogue";
import { membersOf } from "../editor/name-lookup";
import { classAround, type Code, type Piece } from "../editor/pictures/code";
import { ownNames } from "./top-level";

/** This word is Python's, but it means something of its own in a rule. */
const YIELD: ApiName = {
  owner: "",
  name: "yield",
  parameters: "",
  meaning: "Wait here while the game goes on. A number after it is how many seconds to wait",
  address: "api/game.md#waiting",
  example: "yield 0.5",
};

export function nameAt(code: Code, piece: Piece, names: ApiName[]): ApiName | undefined {
  if (piece.name === YIELD.name) return YIELD;
  const { parent } = piece;
  if (!parent || !/^(Variable|Property)Name$/.test(piece.name)) return undefined;
  const word = code.textOf(piece);
  const memberOf = (owner: string, wanted = word) =>
    membersOf(owner, code.text, names).find(({ name }) => name === wanted);

  const dotted = /([A-Za-z_][\w.]*)?\.$/.exec(code.lineUpTo(piece.from));
  if (dotted) return dotted[1] ? memberOf(dotted[1]) : undefined;
  if (parent.name === "ArgList" && piece.nextSibling?.name === "AssignOp") {
    const called = code.tree.resolveInner(parent.from, -1);
    const call = called.to === parent.from ? nameAt(code, called, names) : undefined;
    if (!call) return undefined;
    const isListed = call.parameters.split(/\W+/).includes(word);
    return (call.owner ? undefined : memberOf(call.name)) ?? (isListed ? call : undefined);
  }
  const kind = classAround(parent.parent?.name === "DecoratedStatement" ? parent.parent : parent);
  if (kind && (!piece.prevSibling || piece.prevSibling.name === "def")) {
    return memberOf(code.textOf(kind.getChild("VariableName")));
  }
  if (!ownNames(code).has(word)) return memberOf("");
  // The pupil's own `world` is explained by the `World` that made it.
  const maker = RegExp(`^${word} *= *([A-Z]\\w*)\\(`, "m").exec(code.text)?.[1];
  return maker ? memberOf("", maker) : undefined;
}
