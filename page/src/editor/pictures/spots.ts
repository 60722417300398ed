// Find what can be shown as a picture in a stretch of code: colours, drawings and figures.

import type { Api } from "../../catalogue";
import { assignedBy, classAround, type Code, type Piece } from "./code";
import { isUsedAsColor } from "./color-places";
import { colorIn } from "./colors";
import { isPixelsCall } from "./frames";

const HAS_BOXES = /^[[(][^]*\bBox\(|^figures\.\w+\(/;
const COLOR_CODE = /^.#[\da-f]{6}/i;

export interface Spot {
  kind: "color" | "drawing" | "figure";
  piece: Piece;
  /** Where its small picture goes. */
  at: number;
  /** A colour's code, or the name of the class or variable that has a figure. */
  value: string;
}

export function spotsIn(code: Code, from: number, to: number, api: Api): Spot[] {
  const spots: Spot[] = [];
  // A picture in front of a first row would push it out of line with the others.
  const afterFirstLine = ({ from, to }: Piece) => Math.min(to, from + endOfLine(code, from));
  code.tree.iterate({
    from,
    to,
    enter({ node: piece, name }) {
      if (name === "String" || name === "TupleExpression") {
        const value = colorIn(code, piece, api.colors);
        if (value && (COLOR_CODE.test(code.textOf(piece)) || isUsedAsColor(code, piece, api))) {
          spots.push({ kind: "color", piece, at: piece.from, value });
        }
      } else if (isPixelsCall(code, piece)) {
        spots.push({ kind: "drawing", piece, at: afterFirstLine(piece), value: "" });
      } else if (name === "AssignStatement") {
        const value = figureSetBy(code, piece);
        if (value) spots.push({ kind: "figure", piece, at: afterFirstLine(piece), value });
      }
    },
  });
  return spots;
}

function endOfLine({ text }: Code, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? Infinity : end - from;
}

/** Python finds a figure by its name, so only the file's outermost names have one. */
function figureSetBy(code: Code, statement: Piece): string | undefined {
  const [name, value] = [code.textOf(statement.firstChild), assignedBy(statement)];
  const kind = classAround(statement);
  if (!value || value.name.startsWith("Dictionary")) return undefined;
  if ((kind ?? statement).parent?.name !== "Script" || !/^[^.[]+$/.test(name)) return undefined;
  if (kind) return name === "parts" ? code.textOf(kind.getChild("VariableName")) : undefined;
  return HAS_BOXES.test(code.textOf(value)) ? name : undefined;
}
