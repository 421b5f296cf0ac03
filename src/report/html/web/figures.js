// The equities and chances of a step, as tables.

const CUBE_ACTIONS = {
  "no-double": "no double",
  "double-take": "double",
  "double-beaver": "double",
  "double-pass": "double",
  "too-good": "too good to double",
};

const equity = (value) => figure(value, 3, { signed: true });
const inPercent = (chance) => figure(isShown(chance) ? 100 * chance : null, 1);
const standardError = (error) => (isShown(error) ? ` ±${figure(error, 3)}` : "");
const minor = (text) => html("span", { class: "soft second" }, text);
const equityCell = (value, error) => [
  equity(value),
  isShown(error) && html("span", { class: "soft second margin" }, standardError(error)),
];

const chancesCell = ([all, gammon, backgammon]) =>
  html(
    "td",
    { title: `backgammon ${inPercent(backgammon)}%` },
    inPercent(all),
    " ",
    minor(inPercent(gammon)),
  );

// The searches behind a step's figures. Each has its plies and, if it was rolled out, its trials.
const searchesOf = (step) => (step.cube && !step.dice ? [step.cube] : (step.options ?? []));

function range(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? `${least}` : `${least} to ${most}`;
}

function rolloutNote(step) {
  const searches = searchesOf(step);
  const trials = searches.map((each) => each.trials).filter((count) => count > 0);
  const plies = searches.filter((each) => !each.trials).map((each) => each.plies);

  return (
    trials.length > 0 &&
    html(
      "p",
      { class: "soft rollout" },
      `Rolled out with ${range(trials)} trials; ± is the standard error.`,
      plies.length > 0 && ` The others are ${range(plies)}-ply.`,
    )
  );
}

function optionRow(step, option, click) {
  const { chances } = option;
  const depth = option.trials > 0 ? counted(option.trials, "trial") : `${option.plies}-ply`;
  const attributes = {
    class: `bare ${optionKind(option)}`,
    title: `${depth}; show its arrows alone`,
    "aria-pressed": "false",
  };

  return tableRow(
    [
      html(
        "div",
        { class: "choice" },
        soft(`${option.rank}.`),
        step.dice ? button(option.choice, null, attributes) : capital(option.choice),
        option.played && html("span", { class: "unseen" }, " (played)"),
      ),
      equityCell(option.equity, option.error),
      option.rank > 1 && figure(-option.loss, 3),
      ...(step.dice ? [chancesCell(chances), chancesCell(chances.slice(3))] : []),
    ],
    { class: option.played && "chosen", click: step.dice && click },
  );
}

// A click on a play leaves its arrows alone on BOARD, and another brings the usual ones back.
function optionsTable(step, board) {
  const rows = step.options.map((option) => optionRow(step, option, () => toggle(option)));
  const headings = step.dice
    ? ["Play", "Equity", "Loss", ["Win ", minor("G")], ["Lose ", minor("G")]]
    : ["Choice", "Equity", "Loss"];
  let pointed = null;

  function toggle(option) {
    pointed = pointed === option ? null : option;
    rows.forEach((row, i) => {
      row.classList.toggle("pointed", step.options[i] === pointed);
      row.querySelector("button").setAttribute("aria-pressed", String(step.options[i] === pointed));
    });
    drawArrows(board, arrowsOf(step, pointed));
  }

  return fill(table(headings, rows), { class: "scroll choices" }, []);
}

function chancesLine([win, gammon, backgammon, lose, loseGammon, loseBackgammon]) {
  const part = (all, g, bg) =>
    `${inPercent(all)}% (gammon ${inPercent(g)}, backgammon ${inPercent(bg)})`;
  const losses = part(lose, loseGammon, loseBackgammon);

  return html("p", { class: "soft" }, `Wins ${part(win, gammon, backgammon)}; loses ${losses}.`);
}

const cubeTitle = (response) => (response ? `double, ${response}` : "no double");

function cubeTable(cube) {
  const doubles = cube.action.startsWith("double");
  const isRight = (response) =>
    response ? response === cube.response && (doubles || cube.optional) : !doubles || cube.optional;
  const rows = cube.outcomes.map(({ response, equity, error }) =>
    tableRow([capital(cubeTitle(response)), equityCell(equity, error)], {
      class: isRight(response) && "major best",
    }),
  );
  const action = cube.optional ? "optional double" : CUBE_ACTIONS[cube.action];

  return [
    fill(
      table([`Right: ${action}, ${cube.response}`, "Equity"], rows),
      { class: "scroll cubes" },
      [],
    ),
    cube.optional &&
      html("p", { class: "soft" }, "Doubling costs nothing here, and nor does waiting."),
    chancesLine(cube.chances),
  ];
}

function rolledOnLine(cube) {
  const parts = cube.outcomes
    .filter(({ response }) => response !== "pass")
    .map(
      (each) => `${cubeTitle(each.response)} ${equity(each.equity)}${standardError(each.error)}`,
    );
  const notes = [cube.optional && "an optional double", cube.trials > 0 && "rolled out"].filter(
    Boolean,
  );

  return html("p", { class: "soft" }, `Before the roll: ${[...parts, ...notes].join("; ")}.`);
}

function cubeFigures({ cube, doubled, turn }, names) {
  const note = (...text) => html("p", { class: "soft cube-note" }, text);
  const [{ equity: worth, error }] = cube.outcomes;

  if (doubled)
    return [note("The figures are for ", named(names[turn]), ", who doubled."), cubeTable(cube)];
  if (cube.available) return cubeTable(cube);
  return [
    note(`There is no cube decision. The equity is ${equity(worth)}${standardError(error)}.`),
    chancesLine(cube.chances),
  ];
}

function figures(step, names, board) {
  const { cube, options } = step;

  if (cube && !step.dice) return [cubeFigures(step, names), rolloutNote(step)];
  return [
    options?.length > 0 && optionsTable(step, board),
    options?.length > 0 &&
      !step.dice &&
      isShown(options[0].chances[0]) &&
      chancesLine(options[0].chances),
    rolloutNote(step),
    cube && rolledOnLine(cube),
  ];
}
