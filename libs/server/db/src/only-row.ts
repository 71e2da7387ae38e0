/** The row of a statement that cannot fail to give exactly one. */
export function onlyRow<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined || rows.length > 1) throw new Error(`Expected 1 row, got ${rows.length}.`);
  return row;
}
