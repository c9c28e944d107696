// Lets a reader sort any longer table by a column.
{
  const FEWEST_ROWS = 5;

  // Reads "$2,500", "15%", "3 in 10" or "4 damage". A cell with no number sorts as the least.
  const amount = (cell) => {
    const found = cell.replaceAll(",", "").match(/^\s*\$?(\d+(?:\.\d+)?)(?: in (\d+))?/);
    return found ? found[1] / (found[2] ?? 1) : -1;
  };
  Tablesort.extend("amount", () => false, (a, b) => amount(b) - amount(a));

  for (const table of document.querySelectorAll("table.data:not(.results)")) {
    const rows = [...table.tBodies[0].rows];
    if (rows.length < FEWEST_ROWS) continue;
    for (const head of table.tHead.rows[0].cells) {
      // Tablesort would guess from the first rows alone, and those may have no number.
      if (rows.some((row) => amount(row.cells[head.cellIndex].textContent) >= 0)) head.dataset.sortMethod = "amount";
    }
    // Or Enter on a link in a heading would sort, and not follow it.
    for (const link of table.tHead.querySelectorAll("a")) link.addEventListener("keydown", (key) => key.stopPropagation());
    table.classList.add("sortable");
    new Tablesort(table);
  }
}
