// A drawing in the code: one pixels(...) call, or a list of them, which are its frames.

import {
  classAround,
  type Code,
  isHalfTyped,
  isSame,
  isSequence,
  partsOf,
  type Piece,
  Unsure,
} from "./code";
import type { ColorNames } from "./colors";
import { copyOf, type Frame, isPixelsCall, readFrame, rowsOf, writeFrame } from "./frames";
import { holeIn } from "./palettes";
import { blank } from "./strokes";
import { listOf, readList, writeList, type WrittenList } from "./written-lists";

const FIRST_SIZE = 8;
const FIRST_COLORS = '{"r": "red", "y": "gold", "b": "blue", "k": "black"}';
const KINDS_WITH_FRAMES = ["Mob", "Shot"];

export interface Drawing {
  /** The list, or the call where it stands alone. */
  piece: Piece;
  frames: WrittenList<Frame>;
  mayHaveFrames: boolean;
}

/** The call that starts at a place, or the first call of the list that does. */
export function callAt(code: Code, place: number): Piece | undefined {
  const piece = code.tree.resolveInner(place, 1).parent;
  const call = piece && isSequence(piece) ? partsOf(piece)[0] : piece;
  return call && isPixelsCall(code, call) ? call : undefined;
}

/** The drawing that a call is part of. This throws `Unsure` if that call cannot be read. */
export function readDrawing(code: Code, call: Piece, names: ColorNames): Drawing {
  const read = (each: Piece) => readFrame(code, each, names);
  const frame = read(call);
  const list = call.parent;
  const isListed = list && isSequence(list) && !isHalfTyped(list);
  if (isListed && partsOf(list).every((each) => isPixelsCall(code, each))) {
    const frames = unlessUnsure(() => readList(code, list, read));
    if (frames) return { piece: list, frames, mayHaveFrames: true };
  }
  const frames = listOf([frame], frame.rows.hangs);
  return { piece: call, frames, mayHaveFrames: mayBecomeAList(code, call) };
}

/** The change that gives a drawing these frames. */
export function rewritten(code: Code, { piece }: Drawing, frames: WrittenList<Frame>) {
  const before = code.lineUpTo(piece.from);
  const [first, second] = frames.items;
  const text =
    first && !second && !isSequence(piece)
      ? writeFrame(before, first.value)
      : writeList(before, frames, writeFrame);
  return { from: piece.from, to: piece.to, insert: text.slice(before.length) };
}

/** The change that fills an empty `pixels()`. After another frame, it takes its size and colours. */
export function started(code: Code, call: Piece, names: ColorNames) {
  const before = code.lineUpTo(call.from);
  const siblings = call.parent && isSequence(call.parent) ? partsOf(call.parent) : [];
  const last = siblings.findLast((each) => !isSame(each, call) && isPixelsCall(code, each));
  const model = last && unlessUnsure(() => readFrame(code, last, names));
  if (model) {
    const text = writeFrame(before, copyOf(model, blank(rowsOf(model), holeIn(model.palette))));
    return { from: call.from, to: call.to, insert: text.slice(before.length) };
  }
  const rows = listOf(Array<string>(FIRST_SIZE).fill(".".repeat(FIRST_SIZE)), true);
  const text = writeList(before, rows, (text, row) => `${text}"${row}"`).slice(before.length);
  return { from: call.to - 1, to: call.to - 1, insert: `${text}, ${FIRST_COLORS}` };
}

export function unlessUnsure<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unsure) return undefined;
    throw error;
  }
}

/** A block has one picture, and so has an argument such as that of `sides`. */
function mayBecomeAList(code: Code, call: Piece): boolean {
  const { parent, prevSibling } = call;
  if (parent?.name === "ArgList") return code.textOf(prevSibling?.prevSibling) === "looks_like";
  if (parent?.name !== "AssignStatement") return false;
  let kind = classAround(parent);
  if (!kind) return true;
  for (const seen = new Set<number>(); kind && !seen.has(kind.from);) {
    seen.add(kind.from);
    const base = code.textOf(partsOf(kind.getChild("ArgList"))[0]);
    if (KINDS_WITH_FRAMES.includes(base)) return true;
    kind = code.definitionOf(base);
  }
  return false;
}
