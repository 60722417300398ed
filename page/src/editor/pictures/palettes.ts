// The letters and colours of a drawing: in its call, or in a variable that drawings share.

import type { ChangeSpec } from "@codemirror/state";

import { childrenOf, type Code, isHalfTyped, partsOf, type Piece, Unsure } from "./code";
import { colorIn, type ColorNames, recolored } from "./colors";

const SPARE_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export interface Ink {
  /** Undefined for one that the code works out. */
  color: string | undefined;
  piece: Piece;
}

export interface Palette {
  inks: Map<string, Ink>;
  piece: Piece;
  /** The variable that holds it, if any. */
  name: string;
}

export function readPalette(code: Code, given: Piece, names: ColorNames): Palette {
  const piece = code.valueOf(given);
  const name = given.name === "VariableName" ? code.textOf(given) : "";
  const unsure = new Unsure(
    `${name ? `The colours in ${name}` : "Its colours"} are worked out or changed by your code. ` +
      'To draw here, write them out once in this file, like {"r": "red", "w": "white"}.',
  );
  if (piece?.name !== "DictionaryExpression" || isHalfTyped(piece)) throw unsure;
  const inks = new Map<string, Ink>();
  for (const parts = partsOf(piece); parts.length > 0;) {
    const [key, value] = parts.splice(0, 2);
    const letter = key && code.stringIn(key);
    if (!letter || !value || !/^[^"']$/u.test(letter)) throw unsure;
    const spelt = code.valueOf(value);
    inks.set(letter, { color: spelt && colorIn(code, spelt, names), piece: value });
  }
  return { inks, piece, name };
}

/** What a see-through pixel is written as. A palette can give both of them a colour. */
export function holeIn({ inks }: Palette): string | undefined {
  return [".", " "].find((letter) => !inks.has(letter));
}

/** One of the name's own letters where possible, so that the rows are easy to read. */
export function spareLetter(palettes: Palette[], spelt: string): string | undefined {
  const letters = [...(spelt.startsWith("#") ? "" : spelt), ...SPARE_LETTERS];
  return letters.find((letter) => palettes.every(({ inks }) => !inks.has(letter)));
}

export function addInk(code: Code, palettes: Palette[], letter: string, spelt: string): ChangeSpec {
  return distinct(palettes).map(({ piece }) => {
    const [key, value] = partsOf(piece).slice(-2);
    const quote = key ? code.text[key.from] : '"';
    const entry = `${quote}${letter}${quote}: ${quote}${spelt}${quote}`;
    if (!key || !value) return { from: piece.from + 1, insert: entry };
    const margin = code.lineUpTo(key.from);
    if (margin.trim()) return { from: value.to, insert: `, ${entry}` };

    // With one colour a line, the last one's comment stays beside it.
    const after = childrenOf(piece).filter(({ from }) => from >= value.to);
    const comma = after.some(({ name }) => name === ",") ? "," : "";
    const end = after.at(-2)?.to ?? value.to;
    return [
      { from: value.to, insert: comma ? "" : "," },
      { from: end, insert: `\n${margin}${entry}${comma}` },
    ];
  });
}

/** The letter changes in each of the palettes where it stands for the same colour as `ink`. */
export function changeInk(
  code: Code,
  palettes: Palette[],
  [letter, ink]: [string, Ink],
  spelt: string,
): ChangeSpec {
  return distinct(palettes).flatMap(({ inks }) => {
    const piece = inks.get(letter)?.piece;
    return piece && code.textOf(piece) === code.textOf(ink.piece)
      ? recolored(code, piece, spelt)
      : [];
  });
}

function distinct(palettes: Palette[]): Palette[] {
  return [...new Map(palettes.map((palette) => [palette.piece.from, palette])).values()];
}
