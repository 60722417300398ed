// Words as the search compares them: without their endings, and allowing for slips.

const FILLERS = new Set(
  (
    "a an and are can do does for get have how i in is it its make me my of on please some that the " +
    "them there to want what when with you your"
  ).split(" "),
);

/** The words that matter, unless the text has no others. */
export function stemsOf(text: string): string[] {
  const plain = text.toLowerCase().replace(/['’]/g, "");
  const words: string[] = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  const meant = words.filter((word) => !FILLERS.has(word));
  return (meant.length > 0 ? meant : words).map(stem);
}

/** Chase, chases, chased and chasing all give "chas". */
function stem(word: string): string {
  return word
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=..[^s])s$/, "")
    .replace(/(?<=[aeiouy].*[^aeiou]|..y)(ing|ed)$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)(.)\1$/, "$1");
}

/** How many letters must be added, dropped, changed or swapped to turn one into the other. */
export function slipsBetween(one: string, other: string): number {
  const rows = [Array.from({ length: other.length + 1 }, (_, count) => count)];
  for (let down = 1; down <= one.length; down++) {
    const [above, row] = [rows[down - 1]!, [down]];
    for (let across = 1; across <= other.length; across++) {
      const changed = above[across - 1]! + Number(one[down - 1] !== other[across - 1]);
      const isSwap = one[down - 1] === other[across - 2] && one[down - 2] === other[across - 1];
      const swapped = isSwap ? rows[down - 2]![across - 2]! + 1 : Infinity;
      row.push(Math.min(above[across]! + 1, row[across - 1]! + 1, changed, swapped));
    }
    rows.push(row);
  }
  return rows[one.length]![other.length]!;
}
