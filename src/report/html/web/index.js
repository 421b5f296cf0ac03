// The index of a folder of matches.

const ROWS_AT_A_TIME = 500;
const FAILURES_LISTED = 10;
// Letters that Unicode does not take apart into a plain one and an accent.
const PLAIN_LETTERS = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ς: "σ",
};
const matches = data.filter((row) => row.page);

const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^ -~]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);

const lengthOf = (row) => row.length || "money";

// A phone has no room for the later columns, so the gist of them goes under the names.
function matchCell(row) {
  const target = () => {
    const state = String(address.changes());
    return `${row.page}?index${state && `=${encodeURIComponent(state)}`}`;
  };
  const gist = [row.date, row.length ? `to ${row.length}` : "money", row.event && named(row.event)];

  return [
    pageLink(target, named(row.names[0]), " – ", named(row.names[1])),
    html("p", { class: "soft narrow" }, joined(gist), " ", findingCounts(row.findings)),
  ];
}

const rateColumn = (side, title) => ({
  title,
  key: (row) => row.pr[side] ?? Infinity,
  cell: (row) => figure(row.pr[side], 2),
});

const COLUMNS = {
  match: { title: "Match", key: (row) => row.names.join(" "), cell: matchCell },
  score: {
    title: "Score",
    key: (row) => row.score[0] - row.score[1],
    cell: (row) => row.score.join("–"),
  },
  first: rateColumn(0, "First PR"),
  second: rateColumn(1, "Second PR"),
  length: { title: "Length", kind: "wide", key: (row) => row.length, cell: lengthOf },
  findings: {
    title: "Findings",
    kind: "wide words",
    // Any error outweighs the warnings.
    key: ({ findings }) => findings.error + findings.warning / (findings.warning + 1),
    cell: (row) => findingCounts(row.findings),
  },
  date: { title: "Date", kind: "wide", key: (row) => row.date, cell: (row) => row.date },
  event: {
    title: "Event",
    kind: "wide words",
    key: (row) => row.event ?? "",
    cell: (row) => named(row.event),
  },
  file: {
    title: "File",
    kind: "wide words",
    key: (row) => row.file,
    cell: (row) => soft(named(row.file)),
  },
};

// The address says "sort=date", or "sort=-date" for the other way.
function sorting() {
  const name = address.values.sort.replace(/^-/, "");
  return {
    name: Object.hasOwn(COLUMNS, name) && name,
    way: address.values.sort.startsWith("-") ? -1 : 1,
  };
}

function chosenRows() {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const difference = (a, b) => (typeof a === "string" ? compare(a, b) : a - b || 0);
  const sought = plain(address.values.search).split(/\s+/);
  const rows = matches.filter((row) => sought.every((word) => row.text.includes(word)));
  const { name, way } = sorting();

  return name
    ? rows.sort((a, b) => way * difference(COLUMNS[name].key(a), COLUMNS[name].key(b)))
    : rows;
}

const rowOf = (row) =>
  tableRow(
    Object.values(COLUMNS).map(({ kind, cell }) =>
      kind ? html("td", { class: kind }, cell(row)) : cell(row),
    ),
  );

const rowLimit = () => Math.max(Number(address.values.rows) || 0, ROWS_AT_A_TIME);

function showRows() {
  const rows = chosenRows();
  const { name, way } = sorting();
  const direction = way > 0 ? "ascending" : "descending";

  if (byId("search").value !== address.values.search) byId("search").value = address.values.search;
  setChildren(byId("matches").querySelector("tbody"), rows.slice(0, rowLimit()).map(rowOf));
  byId("counter").textContent = `${Math.min(rowLimit(), rows.length)} of ${matches.length} shown`;
  byId("more").hidden = rows.length <= rowLimit();
  for (const each of document.querySelectorAll("[data-column]")) {
    const chosen = each.dataset.column === name;

    each.dataset.way = chosen ? direction : "";
    if (!each.classList.contains("narrow")) each.closest("th").ariaSort = chosen ? direction : null;
  }
}

function choose(changes) {
  address.set(changes);
  showRows();
}

const sortButton = (name, kind = "") =>
  button(
    COLUMNS[name].title,
    () => choose({ sort: address.values.sort === name ? `-${name}` : name }),
    {
      class: `bare ${kind}`,
      "data-column": name,
    },
  );

const headingOf = ([name, { kind }]) =>
  html(
    "th",
    { scope: "col", class: kind },
    sortButton(name),
    name === "match" && sortButton("date", "narrow"),
  );

function failuresPanel(title, rows) {
  const list = (some) =>
    html(
      "ul",
      {},
      some.map((row) => html("li", {}, named(row.file), ": ", named(row.failure))),
    );
  const others = rows.slice(FAILURES_LISTED);

  return (
    rows.length > 0 &&
    panel(
      title,
      list(rows.slice(0, FAILURES_LISTED)),
      others.length > 0 && folded(`${others.length} more`, list(others)),
    )
  );
}

function showFailures() {
  const failed = data.filter((row) => !row.page && !row.skipped);
  const skipped = data.filter((row) => row.skipped);
  const count = failed.length + skipped.length;
  const click = (event) => {
    event.preventDefault();
    byId("failures").scrollIntoView();
  };

  setChildren(
    byId("failures"),
    failuresPanel("Not analysed", failed),
    failuresPanel("Skipped, as holding no record that can be read", skipped),
  );
  setChildren(
    byId("details"),
    count > 0 && html("a", { href: "#failures", click }, `${counted(count, "file")} not analysed`),
  );
}

for (const row of matches)
  row.text = plain([...row.names, row.event, row.date, row.file].join(" "));
byId("title").textContent = counted(matches.length, "match", "matches");
byId("matches").append(table(Object.entries(COLUMNS).map(headingOf), []));
byId("search").addEventListener("input", (event) => choose({ search: event.target.value }));
byId("more").addEventListener("click", () => choose({ rows: rowLimit() + ROWS_AT_A_TIME }));
showFailures();
address.follow({ search: "", sort: "", rows: "" }, showRows);
