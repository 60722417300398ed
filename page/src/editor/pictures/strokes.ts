// What the tools do to rows of letters. Each gives new rows.

export type Rows = string[][];
export type Cell = [x: number, y: number];

/** A quick pointer skips cells, so the pencil joins each to the one before. */
export function withLine(rows: Rows, [x, y]: Cell, [endX, endY]: Cell, letter: string): Rows {
  const drawn = rows.map((row) => [...row]);
  const steps = Math.max(Math.abs(endX - x), Math.abs(endY - y), 1);
  for (let step = 0; step <= steps; step++) {
    const row = drawn[Math.round(y + ((endY - y) * step) / steps)];
    const column = Math.round(x + ((endX - x) * step) / steps);
    if (row?.[column]) row[column] = letter;
  }
  return drawn;
}

export function filled(rows: Rows, start: Cell, letter: string): Rows {
  const drawn = rows.map((row) => [...row]);
  const old = rows[start[1]]?.[start[0]];
  const waiting = old && old !== letter ? [start] : [];
  for (const [x, y] of waiting) {
    const row = drawn[y];
    if (!row || row[x] !== old) continue;
    row[x] = letter;
    waiting.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
  }
  return drawn;
}

/** Rows and columns come and go at the bottom and the right. */
export function resized(rows: Rows, width: number, height: number, hole = "."): Rows {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? hole),
  );
}

export function blank(rows: Rows, hole = "."): Rows {
  return rows.map((row) => row.map(() => hole));
}

export function sizeOf(rows: Rows): [width: number, height: number] {
  return [rows[0]?.length ?? 0, rows.length];
}
