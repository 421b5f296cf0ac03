// The index of a folder of matches.

const ROWS_AT_A_TIME = 500;
const matches = data.filter((row) => row.page);
const failures = data.filter((row) => !row.page);
const words = (...children) => html("td", { class: "words" }, children);
const linkTo = (row) =>
  html("a", { href: `${row.page}?index` }, named(row.names[0]), " – ", named(row.names[1]));

const COLUMNS = [
  { title: "Match", key: (row) => row.names.join(" "), cell: linkTo },
  { title: "Score", key: (row) => row.score[0] - row.score[1], cell: (row) => row.score.join("–") },
  { title: "Length", key: (row) => row.length, cell: (row) => row.length || "money" },
  { title: "First PR", key: (row) => row.pr[0] ?? Infinity, cell: (row) => figure(row.pr[0], 2) },
  { title: "Second PR", key: (row) => row.pr[1] ?? Infinity, cell: (row) => figure(row.pr[1], 2) },
  {
    title: "Rule errors",
    key: (row) => row.errors,
    cell: (row) => html("span", { class: "fault" }, row.errors || ""),
  },
  { title: "Date", key: (row) => row.date, cell: (row) => row.date },
  {
    title: "Event",
    words: true,
    key: (row) => row.event ?? "",
    cell: (row) => words(named(row.event)),
  },
  {
    title: "File",
    words: true,
    key: (row) => row.file,
    cell: (row) => words(soft(named(row.file))),
  },
];
const order = { column: null, way: 1 };
let limit = ROWS_AT_A_TIME;

function showRows() {
  const sought = byId("search").value.trim().toLowerCase();
  const rows = matches.filter((row) =>
    [...row.names, row.event, row.date, row.file].join(" ").toLowerCase().includes(sought),
  );

  setChildren(
    byId("matches").querySelector("tbody"),
    rows.slice(0, limit).map((row) => tableRow(COLUMNS.map((column) => column.cell(row)))),
  );
  byId("counter").textContent = `${Math.min(limit, rows.length)} of ${matches.length} shown`;
  byId("more").hidden = rows.length <= limit;
}

function sortBy(column, heading) {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const difference = (a, b) => (typeof a === "string" ? compare(a, b) : a - b || 0);

  order.way = order.column === column ? -order.way : 1;
  order.column = column;
  matches.sort((a, b) => order.way * difference(column.key(a), column.key(b)));
  document.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", order.way > 0 ? "ascending" : "descending");
  showRows();
}

function headingOf(column) {
  const click = (event) => sortBy(column, event.target.closest("th"));
  return html("button", { type: "button", class: "bare", click }, column.title);
}

byId("title").textContent = counted(matches.length, "match", "matches");
byId("matches").append(table(COLUMNS.map(headingOf), []));
document
  .querySelectorAll("thead th")
  .forEach((cell, i) => cell.classList.toggle("words", Boolean(COLUMNS[i].words)));
byId("search").addEventListener("input", showRows);
byId("more").addEventListener("click", () => {
  limit += ROWS_AT_A_TIME;
  showRows();
});
if (failures.length > 0) {
  const items = failures.map((row) => html("li", {}, named(row.file), ": ", named(row.failure)));
  main.append(panel("Not analysed", html("ul", {}, items)));
}
showRows();
