// A step is a board and what is said of it: see page_step.c.

const MARKS = { doubtful: "?!", bad: "?", "very-bad": "??" };
const CUBE_ACTIONS = {
  "no-double": "no double",
  "double-take": "double",
  "double-beaver": "double",
  "double-pass": "double",
  "too-good": "too good to double",
};

const chip = (side) => html("span", { class: `chip side-${side}`, "aria-hidden": "true" });
const player = (names, side) => [chip(side), " ", named(names[side])];
const isError = (step) => step.skill in MARKS;
const equity = (value) => figure(value, 3, { signed: true });
const points = (chance) => figure(isShown(chance) ? 100 * chance : null, 1);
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
  const score = step.length > 0 ? `${step.score[side]} of ${step.length}` : "money";
  const facts = step.pips && [score, step.crawford && "Crawford", `${step.pips[side]} pips`];
  return html("p", { class: "seat" }, chip(side), named(names[side]), soft(joined(facts ?? [])));
}

function boardOf(step, names, { bottom = step.side, clockwise = false } = {}) {
  const board = svg(
    "svg",
    {
      class: "board",
      viewBox: byId("shapes").getAttribute("viewBox"),
      role: "img",
      "aria-label": step.xgid ? `The board: ${step.xgid}` : "The position is unknown",
    },
    drawing(step.board + (constants.numbers[step.turn] ?? "")),
    svg("g", { class: "plays" }, arrowsOf(step)),
  );
  const seats = html(
    "figure",
    { class: "seats" },
    seat(step, names, 1),
    board,
    seat(step, names, 0),
  );

  seats.classList.toggle("turned", bottom === 1);
  seats.classList.toggle("clockwise", clockwise);
  return seats;
}

function question(step) {
  if (step.dice) return `${step.dice.join("")} to play`;
  if (step.kind === "take" || (!step.played && step.side !== step.turn)) return "take or pass?";
  return step.cube || step.kind === "double" ? "double or roll?" : (step.played ?? "to act");
}

function badge(step) {
  const show = (kind, text) => html("span", { class: `badge ${kind}` }, text);

  if (!step.skill) return null;
  if (step.forced) return show("soft", "Forced");
  if (!missedBest(step)) return show("best", "Best");
  const loss = figure(-step.loss, 3);
  return isError(step)
    ? show(step.skill, `${capital(label(step.skill))} ${loss}`)
    : show("soft", loss);
}

function deeds(step) {
  const line = (kind, title, text) => [
    soft(step.dice && html("span", { class: `key ${kind}` }), title),
    html("strong", {}, text),
  ];

  if (!isShown(step.played) || (!step.skill && !step.dice)) return null;
  return html(
    "p",
    { class: "deeds" },
    line(
      missedBest(step) ? "played" : step.skill ? "best" : "other",
      step.dice ? "Played " : "Chose ",
      deed(step),
    ),
    missedBest(step) && line("best", "Best ", step.best),
  );
}

function remarks(step) {
  const cost =
    step.length > 0
      ? `${figure(step.cost, 2, { percent: true })} of the match`
      : `${figure(step.cost, 2)} points`;
  const luck = step.luck_mark === "none" ? "luck" : `${label(step.luck_mark ?? "")} roll,`;

  return joined([
    step.cube_error && label(step.cube_error),
    step.cost > 0 && `costs ${cost}`,
    isShown(step.luck) && `${luck} ${equity(step.luck)}`,
    step.phase && label(step.phase),
    step.omitted && `not judged: ${step.omitted}`,
  ]);
}

const chancesCell = ([all, gammon, backgammon]) =>
  html(
    "td",
    { title: `backgammon ${points(backgammon)}%` },
    points(all),
    " ",
    soft(points(gammon)),
  );

// POINT is told which option's arrows to show, or null for the usual ones.
function optionsTable(step, point) {
  const rows = step.options.map((option) => {
    const title = `${option.plies}-ply; show its arrows alone`;
    const button = {
      type: "button",
      class: `bare ${optionKind(option)}`,
      title,
      "aria-pressed": "false",
    };
    const { chances } = option;

    return tableRow(
      [
        html(
          "div",
          { class: "choice" },
          soft(`${option.rank}.`),
          step.dice ? html("button", button, option.choice) : capital(option.choice),
          option.played && html("span", { class: "unseen" }, " (played)"),
        ),
        equity(option.equity),
        option.rank > 1 && figure(-option.loss, 3),
        ...(step.dice ? [chancesCell(chances), chancesCell(chances.slice(3))] : []),
      ],
      { class: option.played && "chosen", click: () => step.dice && toggle(option) },
    );
  });
  let pointed = null;

  function toggle(option) {
    pointed = pointed === option ? null : option;
    rows.forEach((row, i) => {
      row.classList.toggle("pointed", step.options[i] === pointed);
      row.querySelector("button").setAttribute("aria-pressed", String(step.options[i] === pointed));
    });
    point(pointed);
  }

  const headings = step.dice
    ? ["Play", "Equity", "Loss", ["Win ", soft("G")], ["Lose ", soft("G")]]
    : ["Choice", "Equity", "Loss"];
  return fill(table(headings, rows), { class: "scroll choices" }, []);
}

function chancesLine([win, gammon, backgammon, lose, loseGammon, loseBackgammon]) {
  const part = (all, g, bg) => `${points(all)}% (gammon ${points(g)}, backgammon ${points(bg)})`;
  const text = `Wins ${part(win, gammon, backgammon)}; loses ${part(lose, loseGammon, loseBackgammon)}.`;
  return html("p", { class: "soft" }, text);
}

function cubeTable(cube) {
  const doubles = cube.action.startsWith("double");
  const right = !doubles ? "no_double" : cube.response === "pass" ? "double_pass" : "double_take";
  const row = (title, key) =>
    tableRow([title, equity(cube[key])], { class: key === right && "major best" });

  return [
    table(
      [`Right: ${CUBE_ACTIONS[cube.action]}, ${cube.response}`, "Equity"],
      [
        row("No double", "no_double"),
        row("Double, take", "double_take"),
        row("Double, pass", "double_pass"),
      ],
    ),
    chancesLine(cube.chances),
  ];
}

function figures(step, point) {
  const { cube, options } = step;
  const rolledOn =
    cube &&
    `Before the roll: no double ${equity(cube.no_double)}; ` +
      `double, take ${equity(cube.double_take)}.`;

  if (cube && !step.dice) return cubeTable(cube);
  return [
    options?.length > 0 && optionsTable(step, point),
    options?.length > 0 && !step.dice && chancesLine(options[0].chances),
    rolledOn && html("p", { class: "soft" }, rolledOn),
  ];
}

function findingOf(finding) {
  const title = finding.severity === "error" ? "Against the rules" : "An oddity";
  const repairs = finding.repairs.map((repair) =>
    html("p", { class: "soft" }, `${capital(repair.message)}.`),
  );

  return html(
    "div",
    { class: "finding" },
    html(
      "p",
      {},
      html("strong", { class: "fault" }, title),
      finding.line && soft(` at line ${finding.line}`),
    ),
    html("p", {}, named(finding.message)),
    finding.rule_text && html("p", { class: "soft" }, finding.rule_text),
    repairs,
  );
}

// The words that go with BOARD. PLACE says where the step is; a step's own title replaces its question.
function verdictOf(step, names, board, place) {
  const point = (option) => setChildren(board.querySelector(".plays"), arrowsOf(step, option));
  const title = step.title ?? [step.side >= 0 && [player(names, step.side), ": "], question(step)];

  return [
    html("div", { class: "row spread" }, html("h2", {}, title), badge(step)),
    html(
      "p",
      { class: "soft" },
      joined([place, step.skill || step.omitted ? remarks(step) : null]),
    ),
    deeds(step),
    step.findings?.map(findingOf),
    figures(step, point),
    step.comment && html("p", { class: "comment", dir: "auto" }, step.comment),
    step.xgid && html("p", { class: "xgid" }, step.xgid),
  ];
}

// A step that stands by itself.
function cardOf(step, names, place, view) {
  const board = boardOf(step, names, view);
  const verdict = html("div", { class: "panel" }, verdictOf(step, names, board, place));
  return html("article", { class: "step" }, board, verdict);
}
