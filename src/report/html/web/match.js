// Stepping through a match, and choosing which of its steps to see.

const [match, ...steps] = data;
const { names } = match;
const ENDINGS = { passed: " on a pass", resigned: " by resignation" };
const SWIPE_PIXELS = 50;
const SIZES = {
  all: () => true,
  loss: (step) => step.loss > 0,
  doubtful: isError,
  bad: (step) => isError(step) && step.skill !== "doubtful",
  "very-bad": (step) => isError(step) && step.skill === "very-bad",
  findings: (step) => step.findings.length > 0,
};
const KINDS = {
  all: () => true,
  checkers: (step) => Boolean(step.dice) && step.kind !== "end",
  cube: (step) => ["double", "take", "beaver"].includes(step.kind),
};

const DEFAULTS = {
  step: "",
  player: "",
  size: address.start.exercise === "1" ? "doubtful" : "all",
  kind: "all",
  order: "played",
  turned: "0",
  mirrored: "0",
  ...EXERCISE_DEFAULTS,
};

const graph = new Graph(byId("graph"), match, steps, (index) => visit(steps[index]));
let shown = steps; // those that pass the filters, in the list's order
let current = steps[0];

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

// A question is seen from the side of the one who must answer it.
const viewOf = (step) => ({
  bottom: (exercise.isOn ? Math.max(step.side, 0) : 0) ^ address.isOn("turned"),
  clockwise: address.isOn("mirrored"),
  asking: exercise.hides(step),
});

function draw(step) {
  const view = viewOf(step);
  const board = boardOf(step, names, view);
  const at = shown.indexOf(step);
  const said = "h2, .badge, .result, .deeds, .reasons > p, .finding";

  current = step;
  setChildren(byId("board"), board);
  setChildren(byId("verdict"), verdictOf(titled(step), names, board, placeOf(step), view.asking));
  byId("verdict").scrollTop = 0;
  byId("counter").textContent = `${at < 0 ? "–" : at + 1} of ${shown.length}`;
  byId("spoken").textContent = [...byId("verdict").querySelectorAll(said)]
    .map((part) => part.textContent)
    .join(". ");
  for (const [id, target] of Object.entries(TARGETS))
    byId(id).setAttribute("aria-disabled", String(!target()));
  markInList(step);
  graph.pointAt(step.index);
}

function show(step, { soon = true } = {}) {
  if (!step) return;
  draw(step);
  address.set({ step: step.index + 1 }, { soon });
}

function revealBoard() {
  const { top, bottom } = byId("playing").getBoundingClientRect();

  // On a phone held sideways the viewer has no box of its own.
  if (top < -1 || bottom > innerHeight + 1)
    byId(byId("viewer").offsetHeight > 0 ? "viewer" : "stage").scrollIntoView();
}

function visit(step) {
  show(step);
  revealBoard();
}

function applyChoices() {
  byId("filters")
    .querySelectorAll("select")
    .forEach((menu) => address.showInMenu(menu));
  const { player: side, size, kind, order } = address.values;
  const tests = [
    SIZES[size],
    KINDS[kind],
    (step) => !side || step.side === Number(side),
    (step) => !exercise.isOn || exercise.isQuestion(step),
  ];

  shown = steps.filter((step) => tests.every((test) => test(step)));
  if (order === "loss") shown.sort((a, b) => (b.loss ?? 0) - (a.loss ?? 0));
  setChildren(
    byId("list"),
    shown.length > 0
      ? shown.map(listItem)
      : html("p", { class: "soft" }, "Nothing passes these filters."),
  );
  main.classList.toggle("exercising", exercise.isOn);
  exercise.showScore(byId("score"), shown);
  graph.highlight(shown);
}

function onAddress() {
  applyChoices();
  draw(steps[address.values.step - 1] ?? shown[0] ?? steps[0]);
}

const nearestShown = () =>
  shown.includes(current) ? current : (neighbour(1) ?? neighbour(-1) ?? current);

function onFilter({ target: menu }) {
  address.set({ [menu.id]: menu.value });
  applyChoices();
  show(address.values.order === "loss" ? (shown[0] ?? current) : nearestShown(), { soon: false });
}

// The errors, unless the reader has picked others.
function toggleExercise() {
  if (byId("practise").hidden) return;
  if (!exercise.isOn && (address.values.size === "all" || !shown.some(exercise.isQuestion)))
    address.set({ size: shown.some(isError) ? "doubtful" : "all" });
  exercise.change({ exercise: exercise.isOn ? 0 : 1 });
}

exercise.onChange = () => {
  applyChoices();
  show(shown.find((step) => exercise.hides(step)) ?? nearestShown(), { soon: false });
  revealBoard();
};

exercise.onAnswer = (step) => {
  applyChoices();
  show(step, { soon: false });
  byId("verdict").querySelector(".result").focus();
};

const toggleView = (name) => () => {
  address.toggle(name);
  draw(current);
};
const turn = toggleView("turned");
const mirror = toggleView("mirrored");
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
  e: toggleExercise,
};
const LIST_KEYS = { ...KEYS, arrowup: KEYS.arrowleft, arrowdown: KEYS.arrowright };

function onKey(event) {
  const action = (event.target === byId("list") ? LIST_KEYS : KEYS)[event.key.toLowerCase()];

  if (event.target.closest?.("select, input")) return;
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

// A link within the page must not replace the address, which holds the reader's choices.
function onLink(event) {
  const target = event.target.closest("a")?.getAttribute("href");

  if (!target?.startsWith("#")) return;
  event.preventDefault();
  if (target.startsWith("#step-")) visit(steps[target.slice("#step-".length) - 1]);
  else document.querySelector(target).scrollIntoView();
}

// Paper gets the errors among the steps that are picked, unless a menu picks them by size. An
// exercise has its questions first, and their answers on pages of their own.
function preparePrint() {
  const picked =
    address.values.size === "all" && !exercise.isOn ? shown.filter(deservesStop) : shown;
  const cards = (asking) =>
    picked.map((step) => cardOf(titled(step), names, placeOf(step), { ...viewOf(step), asking }));

  setChildren(
    byId("printed"),
    exercise.isOn && [cards(true), html("h2", { class: "answers" }, "The answers")],
    cards(false),
  );
}

connect();
showHeading(match);
showSummary(match, steps);
names.forEach((name, side) => byId("player").append(html("option", { value: side }, name)));
for (const id of Object.keys(TARGETS)) byId(id).addEventListener("click", go(id));
byId("turn").addEventListener("click", turn);
byId("mirror").addEventListener("click", mirror);
byId("practise").addEventListener("click", toggleExercise);
byId("practise").hidden = !steps.some(exercise.isQuestion);
byId("filters").addEventListener("change", onFilter);
main.addEventListener("click", onLink);
addEventListener("keydown", onKey);
addEventListener("beforeprint", preparePrint);
addEventListener("afterprint", () => setChildren(byId("printed")));
followSwipes();
address.follow(DEFAULTS, onAddress);
