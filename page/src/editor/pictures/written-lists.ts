// A list in a pupil's code, read with its comments, and written back one item a line.

import { childrenOf, type Code, partsOf, type Piece } from "./code";

export const INDENT = "    ";

interface Remark {
  text: string;
  hasOwnLine: boolean;
}

export interface Item<Value> {
  value: Value;
  /** The comments between this item and the next. */
  remarks: Remark[];
}

export interface WrittenList<Value> {
  brackets: string;
  /** Whether the items start on the line after the opening bracket, rather than beside it. */
  hangs: boolean;
  /** The comments before the first item. */
  remarks: Remark[];
  items: Item<Value>[];
}

export function listOf<Value>(values: Value[], hangs: boolean): WrittenList<Value> {
  const items = values.map((value) => ({ value, remarks: [] }));
  return { brackets: "[]", hangs, remarks: [], items };
}

export function valuesIn<Value>({ items }: WrittenList<Value>): Value[] {
  return items.map(({ value }) => value);
}

export function readList<Value>(code: Code, piece: Piece, read: (item: Piece) => Value) {
  const parts = partsOf(piece);
  const list = listOf(parts.map(read), code.text.slice(piece.from, parts[0]?.from).includes("\n"));
  if (piece.name === "TupleExpression") list.brackets = "()";
  for (const comment of childrenOf(piece).filter(({ name }) => name === "Comment")) {
    const owner = list.items[parts.findLastIndex(({ to }) => to <= comment.from)] ?? list;
    const hasOwnLine = !code.lineUpTo(comment.from).trim();
    owner.remarks.push({ text: code.textOf(comment), hasOwnLine });
  }
  return list;
}

/** The list without some of its items. Their comments stay, each on a line of its own. */
export function without<Value>(list: WrittenList<Value>, from: number, to: number) {
  const { items } = list;
  const orphans = items.slice(from, to).flatMap(({ remarks }) => remarks);
  const adopting = <Owner extends { remarks: Remark[] }>(owner: Owner): Owner => ({
    ...owner,
    remarks: [...owner.remarks, ...orphans.map(({ text }) => ({ text, hasOwnLine: true }))],
  });
  const kept = items.flatMap((item, index) => {
    if (index >= from && index < to) return [];
    return index === from - 1 ? adopting(item) : item;
  });
  return { ...(from === 0 ? adopting(list) : list), items: kept };
}

/** `before` with the list after it. `write` does the same for one item. */
export function writeList<Value>(
  before: string,
  list: WrittenList<Value>,
  write: (before: string, value: Value) => string,
): string {
  const hangs = list.hangs || list.remarks.length > 0;
  const margin = marginOf(before);
  const indent = hangs ? margin + INDENT : `${lastLine(before)} `.replace(/[^\t]/g, " ");
  const said = (remarks: Remark[]) =>
    remarks.map(({ text, hasOwnLine }) => (hasOwnLine ? `\n${indent}` : "  ") + text).join("");

  let text = before + list.brackets[0] + said(list.remarks);
  for (const [index, { value, remarks }] of list.items.entries()) {
    text = write(hangs || index > 0 ? `${text}\n${indent}` : text, value);
    const isLast = index === list.items.length - 1;
    const endsItsLine = !isLast || hangs || remarks.length > 0;
    if (endsItsLine || (index === 0 && list.brackets === "()")) text += `,${said(remarks)}`;
    if (endsItsLine && isLast) text += `\n${hangs ? margin : indent.slice(0, -1)}`;
  }
  return text + list.brackets[1];
}

/** The indent of the last line. */
export function marginOf(text: string): string {
  return /^\s*/.exec(lastLine(text))?.[0] ?? "";
}

function lastLine(text: string): string {
  return text.slice(text.lastIndexOf("\n") + 1);
}
