// What a file imports, and the names that it gives to things outside its functions and classes.

import { childrenOf, type Code, type Piece } from "../editor/pictures/code";

const HAS_ITS_OWN_NAMES = /Definition$|^Lambda|Comprehension/;
const IS_SEVERAL_TARGETS = /^(Tuple|Array|Parenthesized)Expression$/;

/** `import random` has no `module`. `alias` is what the file calls it. */
export interface Import {
  module: string;
  name: string;
  alias: string;
  statement: Piece;
}

export function importsOf(code: Code): Import[] {
  return code.tree.topNode.getChildren("ImportStatement").flatMap((statement) => {
    const text = code.textOf(statement).replace(/#.*|[()\\]/g, " ");
    const [, module = "", listed = ""] = /^(?:from\s+(\S+)\s+)?import\b([^]*)/.exec(text) ?? [];
    return listed.split(",").flatMap((item) => {
      const [name = "", alias = name] = item.trim().split(/\s+as\s+/);
      return name ? { module, name, alias, statement } : [];
    });
  });
}

/** Its variables, functions and classes, but not what it imports. */
export function ownNames(code: Code): Set<string> {
  const declared = [...code.text.matchAll(/^[ \t]+global ([^#\n]+)/gm)];
  return new Set([
    ...namesSetIn(code.tree.topNode).map((piece) => code.textOf(piece)),
    ...declared.flatMap(([, names = ""]) => names.trim().split(/\s*,\s*/)),
  ]);
}

/** Whether a function reads the file's variable of this name, and so would feel it change. */
export function isReadByAFunction(code: Code, name: string): boolean {
  const hasItsOwn = (owner: Piece) =>
    [...childrenOf(owner.getChild("ParamList")), ...owner.getChildren("Body").flatMap(namesSetIn)]
      .map((piece) => code.textOf(piece))
      .includes(name) && !/\bglobal /.test(code.textOf(owner));
  return code.usesOf(name).some((use) => {
    const owners = [];
    for (let owner = use.parent; owner; owner = owner.parent) {
      if (/^(FunctionDefinition|LambdaExpression)$/.test(owner.name)) owners.push(owner);
    }
    return owners.length > 0 && !owners.some(hasItsOwn);
  });
}

/** Each `score` of `game.keep(score=0)`, and of `kept.score` after it. */
export function keptPieces(code: Code): Piece[] {
  return [...code.text.matchAll(/(?:(\w+) *= *)?\w+\.keep\w*\(/g)].flatMap((found) => {
    const list = code.tree.resolveInner(found.index + found[0].length, -1).parent;
    const keywords = childrenOf(list).filter(({ nextSibling }) => nextSibling?.name === "AssignOp");
    const uses = code.usesOf(found[1] ?? "").map(({ parent }) => parent?.getChild("PropertyName"));
    return [...keywords, ...uses.filter((use) => !!use)];
  });
}

function namesSetIn(piece: Piece): Piece[] {
  if (piece.name === "ImportStatement") return [];
  if (piece.name.endsWith("Definition")) return piece.getChildren("VariableName").slice(0, 1);
  if (HAS_ITS_OWN_NAMES.test(piece.name)) return [];
  const sign = piece.name === "ForStatement" ? "in" : "AssignOp";
  const end = piece.name === "ArgList" ? 0 : (piece.getChildren(sign).at(-1)?.from ?? 0);
  return childrenOf(piece).flatMap((child) =>
    child.to <= end || child.prevSibling?.name === "as" ? targetsIn(child) : namesSetIn(child),
  );
}

function targetsIn(piece: Piece): Piece[] {
  if (IS_SEVERAL_TARGETS.test(piece.name)) return childrenOf(piece).flatMap(targetsIn);
  return piece.name === "VariableName" ? [piece] : [];
}
