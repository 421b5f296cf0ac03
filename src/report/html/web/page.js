// What every page has. A page's scripts are joined into one module, with this one first.

const [constants, ...data] = document
  .getElementById("data")
  .textContent.trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const untouched = document.documentElement.cloneNode(true);
const main = document.querySelector("main");
const byId = (id) => document.getElementById(id);
const isShown = (value) => value !== null && value !== undefined && value !== false;

// Strings become text nodes, which is what keeps a name from being read as markup.
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (isShown(value)) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity).filter(isShown)) element.append(child);
  return element;
}

const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function setChildren(element, ...children) {
  element.replaceChildren();
  fill(element, {}, children);
}

// Isolated, so that a name written from right to left does not reorder its neighbours.
const named = (text) => html("bdi", {}, text);
const soft = (...children) => html("span", { class: "soft" }, children);
const button = (text, click, attributes = {}) =>
  html("button", { type: "button", click, ...attributes }, text);
const folded = (summary, ...content) =>
  html("details", {}, html("summary", { class: "soft" }, summary), content);
const stack = (...panels) => html("div", { class: "stack" }, panels);
const withId = (id, element) => Object.assign(element, { id });
const panel = (title, ...children) =>
  html("section", { class: "panel" }, html("h2", {}, title), children);

function figure(value, decimals, { signed = false, percent = false } = {}) {
  if (!isShown(value)) return "–";
  const digits = Math.abs(percent ? 100 * value : value).toFixed(decimals);
  const sign = Number(digits) === 0 ? "" : value < 0 ? "−" : signed ? "+" : "";
  return sign + digits + (percent ? "%" : "");
}

const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const label = (name) => constants.labels[name] ?? name.replaceAll("-", " ");
const joined = (parts) => parts.filter(Boolean).flatMap((part, i) => (i ? [" · ", part] : [part]));

const tableRow = ([heading, ...cells], attributes = {}) =>
  html(
    "tr",
    attributes,
    html("th", { scope: "row" }, heading),
    cells.map((cell) => (cell instanceof HTMLTableCellElement ? cell : html("td", {}, cell))),
  );

// Cells of a column that a phone can do without.
const wideCell = (...children) => html("td", { class: "wide" }, children);
const wideHeading = (title) => html("th", { scope: "col", class: "wide" }, title);

function table(headings, rows) {
  const cells = headings.map((heading) =>
    heading instanceof HTMLTableCellElement ? heading : html("th", { scope: "col" }, heading),
  );
  const head = html("thead", {}, html("tr", {}, cells));
  return html("div", { class: "scroll" }, html("table", {}, head, html("tbody", {}, rows)));
}

// Charts are drawn in pixels, so that their text keeps its size on a phone.
function onResize(element, draw) {
  let drawn = "";
  new ResizeObserver(() => {
    const size = `${element.clientWidth} ${element.clientHeight}`;

    if (element.clientWidth === 0 || size === drawn) return;
    drawn = size;
    draw(element.clientWidth);
  }).observe(element);
}

const FINDINGS = {
  error: { name: "rule error", sign: "◆", kind: "fault", title: "Against the rules" },
  warning: { name: "warning", sign: "◇", kind: "oddity", title: "A warning" },
};

function findingSign(severity) {
  const { name, sign, kind } = FINDINGS[severity];
  return html("span", { class: kind, role: "img", "aria-label": name }, sign);
}

// COUNTS are by severity. The index and a match's page both say it this way.
const findingCounts = (counts) =>
  joined(
    Object.entries(FINDINGS).map(
      ([severity, { name, sign, kind }]) =>
        counts[severity] > 0 &&
        html("span", { class: `tally ${kind}` }, `${sign} ${counted(counts[severity], name)}`),
    ),
  );

main.hidden = false;
