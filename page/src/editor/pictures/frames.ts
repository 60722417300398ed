// One pixels(...) call: read as rows of letters, and written back with only its rows changed.

import { type Code, isHalfTyped, isSequence, type Piece, Unsure } from "./code";
import type { ColorNames } from "./colors";
import { holeIn, type Palette, readPalette } from "./palettes";
import type { Rows } from "./strokes";
import {
  INDENT,
  listOf,
  marginOf,
  readList,
  valuesIn,
  without,
  writeList,
  type WrittenList,
} from "./written-lists";

const LONG_STRING = /^("""|''')[ \t]*\n([^\\"']*)\1$/;

export interface Frame {
  rows: WrittenList<string>;
  /** What each row is written in. With three quotes, the rows are the lines of one string. */
  quote: string;
  palette: Palette;
  /** The call's own text before and after its rows. */
  head: string;
  tail: string;
}

export function isPixelsCall(code: Code, piece: Piece): boolean {
  if (piece.name !== "CallExpression" || code.textOf(piece.firstChild) !== "pixels") return false;
  return !isHalfTyped(piece) && !code.definitionOf("pixels");
}

/** This throws `Unsure` rather than guess. */
export function readFrame(code: Code, call: Piece, names: ColorNames): Frame {
  const given = code.argumentsOf(call);
  const [letters, colors] = ["rows", "colors"].map((name, place) =>
    given.find(({ keyword }, at) => (keyword ? keyword === name : at === place)),
  );
  if (!letters || !colors || given.length > 2) {
    throw new Unsure(
      'It needs rows and then colours, like pixels(["rw", "wr"], {"r": "red", "w": "white"}). ' +
        "For a blank drawing, leave its brackets empty.",
    );
  }
  const written = readRows(code, letters.value);
  const frame = {
    ...written,
    palette: readPalette(code, colors.value, names),
    head: code.text.slice(call.from, letters.value.from),
    tail: code.text.slice(letters.value.to, call.to),
  };
  checkRows(rowsOf(frame), frame.palette);
  return frame;
}

export function rowsOf({ rows }: Frame): Rows {
  return valuesIn(rows).map((row) => [...row]);
}

/** Each comment stays with the row of its number. */
export function withRows(frame: Frame, rows: Rows): Frame {
  const old = without(frame.rows, rows.length, Infinity);
  const items = rows.map((row, y) => ({
    value: row.join(""),
    remarks: old.items[y]?.remarks ?? [],
  }));
  return { ...frame, rows: { ...old, items } };
}

/** A copy has none of the rows' comments, which would soon be untrue of it. */
export function copyOf(frame: Frame, rows: Rows): Frame {
  return withRows({ ...frame, rows: listOf([], frame.rows.hangs) }, rows);
}

export function writeFrame(before: string, { rows, quote, palette, head, tail }: Frame): string {
  // Python would take spaces at the edge of a long string for its indent, so they become dots.
  const hasSpareDot = holeIn(palette) === "." && !palette.inks.has(" ");
  if (quote.length === 3 && (hasSpareDot || !valuesIn(rows).join("").includes(" "))) {
    const newLine = `\n${marginOf(before + head)}${INDENT}`;
    const lines = valuesIn(rows).map((row) => row.replaceAll(" ", "."));
    return before + head + [quote, ...lines].join(newLine) + quote + tail;
  }
  return writeList(before + head, rows, (text, row) => text + quote[0] + row + quote[0]) + tail;
}

function readRows(code: Code, piece: Piece): Pick<Frame, "rows" | "quote"> {
  const [, quote, lines] = LONG_STRING.exec(code.textOf(piece)) ?? [];
  if (quote && lines) return { rows: listOf(linesOf(lines), true), quote };
  const read = (row: Piece) => {
    const letters = code.stringIn(row);
    if (letters !== undefined) return letters;
    const source = row.name === "VariableName" ? code.textOf(row) : "your code";
    throw new Unsure(
      `Its rows come from ${source}, so drawing could spoil them. ` +
        'To draw here, write each row out, like ["rw", "wr"].',
    );
  };
  const rows = isSequence(piece) ? readList(code, piece, read) : listOf([read(piece)], false);
  return { rows, quote: /["']/.exec(code.textOf(piece.getChild("String") ?? piece))?.[0] ?? '"' };
}

/** The lines of a long string without their indent, as textures_gen/pixel_art.py takes them. */
function linesOf(text: string): string[] {
  const lines = text.replace(/^\s*\n|\s+$/g, "").split("\n");
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  const rows = lines.map((line) => line.slice(indent).trimEnd());
  const width = Math.max(...rows.map((row) => row.length));
  return rows.join("").includes(" ") ? rows.map((row) => row.padEnd(width)) : rows;
}

function checkRows(rows: Rows, { inks }: Palette): void {
  const width = rows[0]?.length;
  if (!width) throw new Unsure("It has no pixels. For a blank drawing, leave its brackets empty.");
  for (const [y, row] of rows.entries()) {
    if (row.length !== width) {
      throw new Unsure(
        `Row ${y + 1} is ${row.length} long, but row 1 is ${width}. Make them the same length.`,
      );
    }
    const stray = row.find((letter) => !inks.has(letter) && !". ".includes(letter));
    if (stray) throw new Unsure(`Row ${y + 1} uses "${stray}", which has no colour. Give it one.`);
  }
}
