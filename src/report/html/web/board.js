// A step is a board and what is said of it: see page_step.c. This is the board.

const MARKS = { doubtful: "?!", bad: "?", "very-bad": "??" };

const chip = (side) => html("span", { class: `chip side-${side}`, "aria-hidden": "true" });
const player = (names, side) => [chip(side), " ", named(names[side])];
const isResignation = (step) => step.kind === "resign" || step.kind === "accept";
const isError = (step) => step.skill in MARKS && !isResignation(step);
const deed = (step) => (step.played === "" ? "cannot move" : (step.played ?? "not played"));
const missedBest = (step) => isShown(step.best) && step.best !== step.played;

// Only for the program's own drawings, which hold no text from a record.
function drawing(markup, attributes = {}) {
  const group = svg("g", attributes);
  group.innerHTML = markup;
  return group;
}

const arrows = (markup, kind) => drawing(markup ?? "", { class: `arrows ${kind}` });
const optionKind = (option) => (option.rank === 1 ? "best" : option.played ? "played" : "other");

// Those of one OPTION, or else of the play that was made and the best.
function arrowsOf(step, option) {
  if (option) return [arrows(option.arrows, optionKind(option))];
  const best = step.options?.[0];
  const played = step.arrows ?? step.options?.find((each) => each.played)?.arrows;

  if (!best) return [arrows(played, step.forced ? "best" : "other")];
  return [arrows(best.arrows, "best"), missedBest(step) && arrows(played, "played")];
}

function seat(step, names, side) {
  const money = step.jacoby ? "money, Jacoby" : "money";
  const score = step.length > 0 ? `${step.score[side]} of ${step.length}` : money;
  const facts = step.pips && [score, step.crawford && "Crawford", `${step.pips[side]} pips`];
  return html("p", { class: "seat" }, chip(side), named(names[side]), soft(joined(facts ?? [])));
}

const drawArrows = (board, ...drawn) => setChildren(board.querySelector(".plays"), drawn);

// While ASKING, the board has no arrows.
function boardOf(step, names, { bottom = step.side, clockwise = false, asking = false } = {}) {
  const board = svg(
    "svg",
    {
      class: "board",
      viewBox: byId("shapes").getAttribute("viewBox"),
      role: "img",
      "aria-label": step.xgid ? `The board: ${step.xgid}` : "The position is unknown",
    },
    drawing(step.board + (constants.numbers[step.turn] ?? "")),
    svg("g", { class: "plays" }, !asking && arrowsOf(step)),
  );
  const seats = html(
    "figure",
    { class: "seats" },
    seat(step, names, 1),
    board,
    seat(step, names, 0),
  );

  // The dice go last, so that arrows pass beneath them.
  board.append(...board.querySelectorAll(".dice"));
  seats.classList.toggle("turned", bottom === 1);
  seats.classList.toggle("clockwise", clockwise);
  return seats;
}
