// A file's text with its syntax tree, and the plain things that can be read there without running it.

import type { syntaxTree } from "@codemirror/language";

type Tree = ReturnType<typeof syntaxTree>;
export type Piece = Tree["topNode"];

export interface Argument {
  /** Empty for one that is given by its place. */
  keyword: string;
  value: Piece;
}

/** Only running the code could tell. The message says why, to the pupil. */
export class Unsure extends Error {}

const PUNCTUATION = /^([()[\]{},:]|Comment)$/;
const SETS_A_NAME = /^(ParamList|(Update|Import|Scope|Delete)Statement|NamedExpression)$/;

export class Code {
  private readonly uses = new Map<string, Piece[]>();

  constructor(
    readonly text: string,
    readonly tree: Tree,
  ) {}

  textOf(piece: Piece | null | undefined): string {
    return piece ? this.text.slice(piece.from, piece.to) : "";
  }

  /** What stands before a place on its line. */
  lineUpTo(place: number): string {
    return this.text.slice(this.text.slice(0, place).lastIndexOf("\n") + 1, place);
  }

  /** What is between the quotes of a string that has one line, no prefix and no backslash. */
  stringIn(piece: Piece): string | undefined {
    if (piece.name !== "String") return undefined;
    return /^(["'])((?:(?!\1)[^\\\n])*)\1$/.exec(this.textOf(piece))?.[2];
  }

  argumentsOf(call: Piece): Argument[] {
    return partsOf(call.getChild("ArgList")).flatMap((value, index, parts) => {
      if (value.name === "AssignOp" || parts[index + 1]?.name === "AssignOp") return [];
      const keyword = parts[index - 1]?.name === "AssignOp" ? this.textOf(parts[index - 2]) : "";
      return { keyword, value };
    });
  }

  /** Everywhere that a variable, function or class of this name is set or used. */
  usesOf(name: string): Piece[] {
    if (!this.uses.has(name)) {
      const pieces = this.namesAfter("", name);
      const isUse = (piece: Piece) =>
        piece.name === "VariableName" &&
        this.textOf(piece) === name &&
        !(piece.parent?.name === "ArgList" && isAssignedTo(piece));
      this.uses.set(name, pieces.filter(isUse));
    }
    return this.uses.get(name) ?? [];
  }

  /** The file's own `def` or `class` of this name. */
  definitionOf(name: string): Piece | undefined {
    const owners = this.namesAfter("(def|class) +", name).map(({ parent }) => parent);
    return owners.find((owner) => owner?.name.endsWith("Definition")) ?? undefined;
  }

  /** A variable's value, if it is set once and never changed. Any other piece is its own value. */
  valueOf(piece: Piece): Piece | undefined {
    if (piece.name !== "VariableName") return piece;
    const [setting, another] = this.usesOf(this.textOf(piece)).filter(mayChange);
    const statement = setting?.parent;
    if (another || statement?.name !== "AssignStatement" || !statement.parent) return undefined;
    const isInReach = statement.parent.from <= piece.from && piece.to <= statement.parent.to;
    return isInReach ? assignedBy(statement) : undefined;
  }

  /** Searching the text is far quicker than walking the tree. `lead` is a pattern. */
  private namesAfter(lead: string, name: string): Piece[] {
    if (!/^[\p{L}\p{N}_]+$/u.test(name)) return [];
    const found = this.text.matchAll(RegExp(`(?<![\\w.])${lead}${name}(?!\\w)`, "g"));
    return [...found].map((each) => this.tree.resolveInner(each.index + each[0].length, -1));
  }
}

export function childrenOf(piece: Piece | null | undefined): Piece[] {
  const children = [];
  for (let child = piece?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** Its children, without brackets, commas, colons and comments. */
export function partsOf(piece: Piece | null | undefined): Piece[] {
  return childrenOf(piece).filter(({ name }) => !PUNCTUATION.test(name));
}

export function isSame(one: Piece | null | undefined, other: Piece): boolean {
  return one?.from === other.from && one.to === other.to;
}

export function isSequence({ name }: Piece): boolean {
  return name === "ArrayExpression" || name === "TupleExpression";
}

export function isHalfTyped(piece: Piece): boolean {
  return piece.type.isError || childrenOf(piece).some(isHalfTyped);
}

/** The value in `name = value`. It is undefined where several names are set at once. */
export function assignedBy(statement: Piece): Piece | undefined {
  const parts = partsOf(statement).filter(({ name }) => name !== "TypeDef");
  return parts.length === 3 && parts[1]?.name === "AssignOp" ? parts[2] : undefined;
}

/** The class that a statement is directly in. */
export function classAround(statement: Piece): Piece | undefined {
  const owner = statement.parent?.parent;
  return owner?.name === "ClassDefinition" ? owner : undefined;
}

function isAssignedTo({ nextSibling }: Piece): boolean {
  return nextSibling?.name === "AssignOp" || nextSibling?.name === "TypeDef";
}

function mayChange(use: Piece): boolean {
  const { parent } = use;
  if (!parent) return false;
  if (parent.name === "MemberExpression") return !!parent.getChild(".") || mayChange(parent);
  const before = parent.getChildren("AssignOp").at(-1) ?? parent.getChild("in");
  const isTarget = /^(Assign|For)Statement$|Comprehension/.test(parent.name);
  return SETS_A_NAME.test(parent.name) || (isTarget && use.to <= (before?.from ?? 0));
}
