// Players' trends and totals. The data are profiles as stats --json gives them, and perhaps steps.
// In a large database the players with the fewest matches have only their totals.

const ROWS_LISTED = 15;
const everyone = data.filter((line) => !line.board);
const profiles = everyone.filter((line) => line.trend);
const mistakes = data.filter((line) => line.board).map((step, index) => ({ ...step, index }));

const playerName = (name) => name || "(no name)";
const margin = (value, decimals, flags) =>
  isShown(value) && minor(` ± ${figure(value, decimals, flags)}`);
const rate = (standing) => [figure(standing.pr, 2), margin(standing.pr_margin, 2)];
const tile = (title, value, note) =>
  html(
    "div",
    { class: "panel tile" },
    html("h2", { class: "soft" }, title),
    html("p", { class: "big" }, value),
    note && html("p", { class: "soft" }, note),
  );

function changeTile({ pr_change: change, pr_change_margin: spread }) {
  if (!isShown(spread)) return null;
  const verdict =
    Math.abs(change) <= spread
      ? "No clear change"
      : change < 0
        ? "Getting better"
        : "Getting worse";
  return tile(
    "Change in PR",
    [figure(change, 2, { signed: true }), margin(spread, 2)],
    `${verdict}, from the earlier half of the matches to the later`,
  );
}

function resultsTile(title, results, decimals, flags) {
  const adjusted = [
    figure(results.luck_adjusted, decimals, flags),
    margin(results.luck_adjusted_margin, decimals, { percent: flags.percent }),
  ];

  return (
    results.played > 0 &&
    tile(title, figure(results.actual, decimals, flags), [adjusted, " without luck"])
  );
}

const tiles = (profile) =>
  html(
    "div",
    { class: "row" },
    tile("PR", rate(profile), "Lower is better; ± is the 95% interval"),
    tile("Checker play", rate(profile.checker), counted(profile.checker.decisions, "decision")),
    tile("Cube", rate(profile.cube), counted(profile.cube.decisions, "decision")),
    changeTile(profile),
    resignationsTile(profile),
    resultsTile("Matches won", profile.match_results, 1, { percent: true }),
    resultsTile("Points a money game", profile.money_results, 3, { signed: true }),
  );

const shareBar = (share) => html("span", { class: "share", style: `--share: ${100 * share}%` });

function phasesPanel(profile) {
  const rows = Object.entries(profile.phases)
    .filter(([, standing]) => standing.decisions > 0)
    .map(([name, standing]) =>
      tableRow([
        capital(label(name)),
        wideCell(standing.decisions),
        standing.errors,
        rate(standing),
        [figure(standing.share, 0, { percent: true }), shareBar(standing.share)],
      ]),
    );

  return panel(
    "By kind of position",
    table(["Position", wideHeading("Decisions"), "Errors", "PR", "Share of loss"], rows),
  );
}

function cubeErrorsPanel(profile) {
  const rows = Object.entries(profile.cube_errors)
    .filter(([, total]) => total.count > 0)
    .map(([name, { count, equity_lost: lost }]) =>
      tableRow([
        capital(label(name)),
        count,
        [figure(lost, 2), shareBar(lost / profile.cube.equity_lost)],
      ]),
    );

  return (
    rows.length > 0 &&
    withId(
      "cube-errors",
      panel("By kind of cube error", table(["Error", "Times", "Equity lost"], rows)),
    )
  );
}

function groupsTable(key, groups) {
  const rows = groups.map((group) =>
    tableRow([
      named(playerName(group[key])),
      group.matches,
      wideCell(group.decisions),
      rate(group),
    ]),
  );
  return table([capital(key), "Matches", wideHeading("Decisions"), "PR"], rows);
}

// TABLE_OF makes a table of some of ITEMS. A long one is folded after its first rows.
function longTable(items, tableOf) {
  const others = items.slice(ROWS_LISTED);
  return [
    tableOf(items.slice(0, ROWS_LISTED)),
    others.length > 0 && folded(`${others.length} more`, tableOf(others)),
  ];
}

const opponentsPanel = ({ opponents }) =>
  panel(
    "By opponent",
    longTable(opponents, (some) => groupsTable("opponent", some)),
  );

function scoresPanel({ scores }) {
  const stageOf = ({ away, crawford }) =>
    crawford ? ", Crawford" : (away[0] === 1) !== (away[1] === 1) ? ", post-Crawford" : "";
  const nameOf = (score) =>
    score.away ? `${score.away[0]}-away, ${score.away[1]}-away${stageOf(score)}` : "Money";
  const tableOf = (some) =>
    table(
      ["Score", "Games", wideHeading("Decisions"), "PR"],
      some.map((score) =>
        tableRow([nameOf(score), score.games, wideCell(score.decisions), rate(score)]),
      ),
    );
  const commonest = [...scores].sort((a, b) => b.games - a.games);

  return (
    scores.length > 1 &&
    withId(
      "scores",
      panel(["By score ", soft("the player’s own first")], longTable(commonest, tableOf)),
    )
  );
}

const resignationsTile = ({ resignations: { count, equity_lost: lost } }) =>
  count > 0 && tile("Resignation errors", count, `They lost ${figure(lost, 2)}, outside the PR`);

// What lies behind the figures, and what does not.
function sourcesOf({ analyses, undated_left_out: undated }) {
  const pooled = analyses.length > 1;
  const words = analyses.map(({ engine, plies, rolled_out: rolledOut, matches }) => [
    `${plies}-ply${rolledOut ? " with rollouts" : ""}, `,
    engine === "stored" ? "imported" : named(engine),
    pooled && ` (${counted(matches, "match", "matches")})`,
  ]);

  return [
    pooled ? "These figures pool several analyses, which judge differently: " : "Analysis: ",
    joined(words),
    undated > 0 && `. The dates leave out ${counted(undated, "undated match", "undated matches")}.`,
  ];
}

function periodsPanel({ periods, matches }) {
  const undated = periods.reduce((rest, period) => rest - period.matches, matches);

  return (
    periods.length > 0 &&
    withId(
      "periods",
      panel(
        [
          "Over time ",
          undated > 0 && soft(`without ${counted(undated, "undated match", "undated matches")}`),
        ],
        periodsChart(periods),
        folded("As a table", groupsTable("period", periods)),
      ),
    )
  );
}

function showProfile(profile) {
  const { handles } = profile;

  setChildren(byId("title"), named(playerName(profile.player)));
  setChildren(
    byId("details"),
    joined([
      counted(profile.matches, "match", "matches"),
      counted(profile.decisions, "decision"),
      handles.length > 0 && ["also plays as ", named(handles.join(", "))],
    ]),
  );
  setChildren(byId("sources"), sourcesOf(profile));
  setChildren(
    byId("profile"),
    tiles(profile),
    panel(
      ["Match by match ", soft("with a line for the PR over the last ten")],
      matchesChart(profile.trend),
    ),
    html(
      "div",
      { class: "columns" },
      stack(periodsPanel(profile), phasesPanel(profile), cubeErrorsPanel(profile)),
      stack(opponentsPanel(profile), scoresPanel(profile)),
    ),
  );
}

function playersPanel() {
  const nameOf = ({ player: name, trend }) =>
    trend
      ? button(named(playerName(name)), () => choose(name), { class: "bare link" })
      : named(playerName(name));
  const rowOf = (profile) =>
    tableRow([
      nameOf(profile),
      profile.matches,
      wideCell(profile.decisions),
      rate(profile),
      wideCell(figure(profile.checker.pr, 2)),
      figure(profile.cube.pr, 2),
    ]);
  const headings = [
    "Player",
    "Matches",
    wideHeading("Decisions"),
    "PR",
    wideHeading("Checker"),
    "Cube",
  ];

  return panel(
    "All players",
    longTable(everyone, (some) => table(headings, some.map(rowOf))),
    everyone.length > profiles.length &&
      html(
        "p",
        { class: "soft", id: "left-out" },
        `This page has the trends of the ${profiles.length} players with the most matches. `,
        "For another’s, add --player to tabla stats.",
      ),
  );
}

const chosenMistakes = () => mistakes.filter((step) => step.player === address.values.player);

function mistakeCard(step) {
  const place = joined([step.date, `game ${step.game}, move ${step.move}`]);
  const card = cardOf(step, step.names, place, { asking: exercise.hides(step) });
  return withId(`mistake-${step.index}`, card);
}

function showMistakes() {
  const chosen = chosenMistakes();
  const practise = () => exercise.change({ exercise: 1 });

  setChildren(
    byId("costliest"),
    chosen.length > 0 &&
      !exercise.isOn &&
      html(
        "div",
        { class: "row spread" },
        html("h2", {}, "The costliest decisions"),
        button("Try these as an exercise", practise, { id: "practise", class: "controls" }),
      ),
    chosen.map(mistakeCard),
  );
  exercise.showScore(byId("score"), chosen.filter(exercise.isQuestion));
}

function showChoice() {
  address.showInMenu(byId("player"));
  main.classList.toggle("exercising", exercise.isOn);
  showProfile(profiles[byId("player").selectedIndex]);
  showMistakes();
}

function choose(name) {
  address.set({ player: name });
  showChoice();
  scrollTo(0, 0);
}

exercise.onChange = () => {
  showChoice();
  if (exercise.isOn) scrollTo(0, 0);
  else byId("costliest").scrollIntoView();
};

exercise.onAnswer = (step) => {
  byId(`mistake-${step.index}`).replaceWith(mistakeCard(step));
  exercise.showScore(byId("score"), chosenMistakes().filter(exercise.isQuestion));
  byId(`mistake-${step.index}`).querySelector(".result").focus();
};

setChildren(
  byId("player"),
  profiles.map(({ player: name }) => html("option", { value: name }, playerName(name))),
);
byId("player").hidden = profiles.length < 2;
byId("player").addEventListener("change", (event) => choose(event.target.value));
setChildren(byId("everyone"), profiles.length > 1 && playersPanel());
if (profiles.length > 0)
  address.follow({ player: profiles[0].player, ...EXERCISE_DEFAULTS }, showChoice);
else byId("title").textContent = "No match passes the filters";
