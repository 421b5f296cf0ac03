// Stepping through a match, and choosing which of its steps to see.

const [match, ...steps] = data;
const { names } = match;
const ENDINGS = { passed: " on a pass", resigned: " by resignation" };
const SWIPE_PIXELS = 50;
const SIZES = {
  all: () => true,
  loss: (step) => step.loss > 0,
  doubtful: isError,
  bad: (step) => step.skill === "bad" || step.skill === "very-bad",
  "very-bad": (step) => step.skill === "very-bad",
  findings: (step) => step.findings.length > 0,
};
const KINDS = {
  all: () => true,
  checkers: (step) => Boolean(step.dice) && step.kind !== "end",
  cube: (step) => step.kind === "double" || step.kind === "take",
};

const view = { bottom: 0, clockwise: false };
const graph = new Graph(byId("graph"), match, steps, (index) => show(steps[index]));
let shown = steps; // those that pass the filters, in the list's order
let current = steps[0];
let addressTimer;

function outcome(game) {
  if (!isShown(game.side)) return "The record ends here";
  return [
    named(names[game.side]),
    ` wins ${counted(game.points, "point")}${ENDINGS[game.ending] ?? ""}`,
  ];
}

// Gives games their steps, and steps their findings and, where they have none, the last chance known.
function connect() {
  const byAction = new Map();
  let chance = steps.find((step) => isShown(step.chance))?.chance ?? 0.5;

  steps.forEach((step, index) => {
    const game = match.games[step.game - 1];

    chance = step.chance ?? chance;
    Object.assign(step, { index, chance, findings: [] });
    Object.assign(game, { first: game.first ?? index, last: index });
    byAction.set(`${step.game} ${step.action}`, index);
  });
  for (const finding of match.findings) {
    const game = match.games[finding.game - 1];
    const atAction =
      finding.rule === "score" ? null : byAction.get(`${finding.game} ${finding.action}`);

    finding.step = atAction ?? game.first;
    steps[finding.step].findings.push(finding);
  }
}

const gameOf = (step) => match.games[step.game - 1];
const placeOf = (step) => `Game ${gameOf(step).number}${step.move ? `, move ${step.move}` : ""}`;
const titled = (step) => (step.kind === "end" ? { ...step, title: outcome(gameOf(step)) } : step);

function listItem(step) {
  const marks = [
    step.findings.length > 0 &&
      html("span", { class: "fault", role: "img", "aria-label": "finding" }, "◆ "),
    step.loss > 0 &&
      html(
        "span",
        { class: isError(step) ? step.skill : "soft" },
        `${MARKS[step.skill] ?? ""} ${figure(-step.loss, 3)}`,
      ),
  ];
  const cells =
    step.kind === "end"
      ? html("span", { class: "outcome" }, outcome(gameOf(step)))
      : [
          html(
            "span",
            {},
            step.side >= 0 && [
              chip(step.side),
              html("span", { class: "unseen" }, names[step.side]),
            ],
          ),
          soft(step.dice?.join("")),
          html("span", {}, deed(step)),
        ];

  return html(
    "div",
    { id: `item-${step.index}`, role: "option", "aria-selected": "false", click: () => show(step) },
    soft(step.move ? `${gameOf(step).number}.${step.move}` : ""),
    cells,
    html("span", {}, marks),
  );
}

// Scrolls the list alone, and never the page.
function markInList() {
  const list = byId("list");
  const item = byId(`item-${current.index}`);

  list.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", "false");
  list.setAttribute("aria-activedescendant", item?.id ?? "");
  if (!item) return;
  item.setAttribute("aria-selected", "true");
  const top = item.offsetTop - list.scrollTop;
  if (top < 0 || top + item.offsetHeight > list.clientHeight)
    list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

// The nearest of the shown steps, forwards or backwards, that passes TEST.
function neighbour(way, test = () => true) {
  const at = shown.indexOf(current);
  const beyond = (step, i) => way * (at >= 0 ? i - at : step.index - current.index) > 0;

  return shown.filter((step, i) => beyond(step, i) && test(step)).at(way > 0 ? 0 : -1);
}

const deservesStop = (step) => isError(step) || step.findings.length > 0;
const firstOfGame = (game) => shown.find((step) => step.game === game);
const TARGETS = {
  previous: () => neighbour(-1),
  next: () => neighbour(1),
  "previous-error": () => neighbour(-1, deservesStop),
  "next-error": () => neighbour(1, deservesStop),
};

function show(step) {
  if (!step) return;
  const board = boardOf(step, names, view);
  const at = shown.indexOf(step);

  current = step;
  setChildren(byId("board"), board);
  setChildren(byId("verdict"), verdictOf(titled(step), names, board, placeOf(step)));
  byId("counter").textContent = `${at < 0 ? "–" : at + 1} of ${shown.length}`;
  byId("spoken").textContent = [...byId("verdict").querySelectorAll("h2, .badge, .deeds, .finding")]
    .map((part) => part.textContent)
    .join(". ");
  for (const [id, target] of Object.entries(TARGETS))
    byId(id).setAttribute("aria-disabled", String(!target()));
  markInList();
  graph.pointAt(step.index);

  // Browsers refuse to change the address as fast as a held key repeats.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#step-${step.index + 1}`), 300);
}

function applyFilters() {
  const side = byId("player").value;
  const tests = [
    SIZES[byId("size").value],
    KINDS[byId("kind").value],
    (step) => !side || step.side === Number(side),
  ];

  shown = steps.filter((step) => tests.every((test) => test(step)));
  if (byId("order").value === "loss") shown.sort((a, b) => (b.loss ?? 0) - (a.loss ?? 0));
  setChildren(
    byId("list"),
    shown.length > 0
      ? shown.map(listItem)
      : html("p", { class: "soft" }, "Nothing passes these filters."),
  );
  graph.highlight(shown);
}

function onFilter() {
  applyFilters();
  if (byId("order").value === "loss") show(shown[0] ?? current);
  else show(shown.includes(current) ? current : (neighbour(1) ?? neighbour(-1) ?? current));
}

function changeView(change) {
  Object.assign(view, change);
  show(current);
}

const turn = () => changeView({ bottom: 1 - view.bottom });
const mirror = () => changeView({ clockwise: !view.clockwise });
const go = (id) => () => show(TARGETS[id]());
const goToGame = (way) => () =>
  show(firstOfGame(neighbour(way, (step) => step.game !== current.game)?.game));
const KEYS = {
  arrowleft: go("previous"),
  arrowright: go("next"),
  k: go("previous"),
  j: go("next"),
  p: go("previous-error"),
  n: go("next-error"),
  "[": goToGame(-1),
  "]": goToGame(1),
  home: () => show(shown[0]),
  end: () => show(shown.at(-1)),
  t: turn,
  m: mirror,
};
const LIST_KEYS = { ...KEYS, arrowup: KEYS.arrowleft, arrowdown: KEYS.arrowright };

function onKey(event) {
  const action = (event.target === byId("list") ? LIST_KEYS : KEYS)[event.key.toLowerCase()];

  // Many keyboards need Alt or AltGr for a bracket.
  if (!action || event.metaKey || ((event.ctrlKey || event.altKey) && !"[]".includes(event.key)))
    return;
  event.preventDefault();
  action();
}

function followSwipes() {
  let start = null;

  byId("board").addEventListener("pointerdown", (event) => (start = event.clientX));
  byId("board").addEventListener("pointerup", (event) => {
    if (event.pointerType === "touch" && Math.abs(event.clientX - start) > SWIPE_PIXELS)
      go(event.clientX < start ? "next" : "previous")();
  });
}

const stepAt = (address) => steps[/#step-(\d+)$/.exec(address)?.[1] - 1];

function onLink(event) {
  const step = stepAt(event.target.closest("a")?.href);

  if (!step) return;
  event.preventDefault();
  show(step);
  byId("viewer").scrollIntoView();
}

// Paper gets the errors, or whatever the filters have picked.
function preparePrint() {
  const picked = shown.length < steps.length ? shown : shown.filter(deservesStop);
  setChildren(
    byId("printed"),
    picked.map((step) => cardOf(titled(step), names, placeOf(step), view)),
  );
}

connect();
showHeading(match);
showSummary(match);
names.forEach((name, side) => byId("player").append(html("option", { value: side }, name)));
for (const id of Object.keys(TARGETS)) byId(id).addEventListener("click", go(id));
byId("turn").addEventListener("click", turn);
byId("mirror").addEventListener("click", mirror);
byId("filters").addEventListener("change", onFilter);
byId("summary").addEventListener("click", onLink);
addEventListener("keydown", onKey);
addEventListener("hashchange", () => show(stepAt(location.hash)));
addEventListener("beforeprint", preparePrint);
addEventListener("afterprint", () => setChildren(byId("printed")));
followSwipes();
applyFilters();
show(stepAt(location.hash) ?? steps[0]);
