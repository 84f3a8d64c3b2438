import { max } from "d3-array";

/** Pads each column to its widest cell: the first `leftColumns` on the right, and the rest, being figures, on the left. */
export function align(rows: readonly (readonly string[])[], leftColumns = 1): string[][] {
  return rows.map((row) =>
    row.map((cell, column) => {
      const width = max(rows, (other) => other[column]?.length) ?? 0;
      return column < leftColumns ? cell.padEnd(width) : cell.padStart(width);
    }),
  );
}
