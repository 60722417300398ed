// The colour that a piece of code spells out, and how to spell one. The names come from Python.

import { type Code, partsOf, type Piece } from "./code";

/** Each name's code, such as "#ffd700". */
export type ColorNames = Record<string, string>;

/** A name or a code as "#rrggbb", with two more digits if it is see-through. */
export function colorCalled(text: string, names: ColorNames): string | undefined {
  const word = text.replace(/[\s_-]/g, "").toLowerCase();
  if (Object.hasOwn(names, word)) return names[word];
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(word)) return undefined;
  const long = word.length > 5 ? word : word.replace(/\w/g, "$&$&");
  return long.replace(/^(.{7})ff$/, "$1");
}

/** The colour of a string, or of three or four numbers in round brackets. */
export function colorIn(code: Code, piece: Piece, names: ColorNames): string | undefined {
  if (piece.name !== "TupleExpression") return colorCalled(code.stringIn(piece) ?? "", names);
  const numbers = partsOf(piece).map((part) => Number(code.textOf(part)));
  if (![3, 4].includes(numbers.length) || !numbers.every((each) => each <= 255)) return undefined;
  const digits = (parts: number[]) => {
    const scale = Math.max(...parts) >= 2 ? 1 : 255;
    const bytes = parts.map((part) => Math.min(255, Math.round(part * scale)));
    return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  };
  return colorCalled(`#${digits(numbers.slice(0, 3))}${digits(numbers.slice(3))}`, names);
}

/** Its name if it has one, and otherwise its code. */
export function spelling(color: string, names: ColorNames): string {
  return Object.keys(names).find((name) => names[name] === color) ?? color;
}

/** The change that puts a colour in a piece's place, in the same kind of quotes. */
export function recolored(code: Code, piece: Piece, spelt: string) {
  const quote = code.text[piece.from] === "'" ? "'" : '"';
  return { from: piece.from, to: piece.to, insert: quote + spelt + quote };
}
