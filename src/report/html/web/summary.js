// What is said of a match as a whole: its heading, and the tables below the board.

// The index passes its own search and order along, to be given back.
function indexLink() {
  const state = new URLSearchParams(location.search).get("index");
  return isShown(state) && pageLink(() => `index.html${state && `#${state}`}`, "All matches");
}

function extentOf({ score, length, games, excerpt }) {
  const whole = length > 0 ? `${length}-point match` : "money session";
  const unfinished = length > 0 && Math.max(...score) < length ? " (unfinished)" : "";

  if (excerpt) return [`Game ${games[0].number} of the ${whole}`];
  return [capital(whole) + unfinished, counted(games.length, "game")];
}

function depthOf(match) {
  const rolled = match.rolled_out;

  if (!match.analysed) return "not analysed";
  return html(
    "span",
    { title: match.engine },
    match.engine ? `analysed at ${match.plies}-ply` : "stored analysis",
    rolled > 0 && `, ${counted(rolled, "decision")} rolled out`,
  );
}

function showHeading(match) {
  const { names, score, length, findings, analysed } = match;
  const count = (severity) => findings.filter((each) => each.severity === severity).length;
  const counts = { error: count("error"), warning: count("warning") };

  setChildren(byId("title"), named(names[0]), ` ${score[0]} – ${score[1]} `, named(names[1]));
  setChildren(
    byId("details"),
    joined([
      indexLink(),
      ...extentOf(match),
      ...[match.event, match.round?.replace(/^\d/, "round $&"), match.site].map(
        (text) => text && named(text),
      ),
      match.date,
      depthOf(match),
    ]),
    findings.length > 0 &&
      html(
        "span",
        { class: "tallies" },
        " · ",
        html("a", { href: "#findings" }, findingCounts(counts)),
      ),
  );
  setChildren(byId("ratings"), analysed && match.statistics.map((each) => ratingOf(each, names)));
  setChildren(
    byId("graph-title"),
    player(names, 0),
    `’s chance to win the ${length > 0 ? "match" : "game"}`,
  );
  setChildren(
    byId("graph-key"),
    Object.keys(MARKS).map((skill) =>
      html("span", {}, html("span", { class: skill }, "▲ "), label(skill)),
    ),
    Object.keys(FINDINGS).map(
      (severity) =>
        counts[severity] > 0 &&
        html("span", {}, findingSign(severity), ` ${FINDINGS[severity].name}`),
    ),
  );
  byId("chances").hidden = !analysed;
}

const ratingOf = (statistics, names) =>
  html(
    "div",
    { class: "panel rating" },
    html("p", { class: "who" }, player(names, statistics.side)),
    html("p", { class: "big" }, soft("PR "), figure(statistics.pr, 2)),
    html("p", { class: "soft" }, statistics.rating && `${statistics.rating} on gnubg’s scale`),
  );

// Each of ROWS is a title, what to show of a player's statistics, and perhaps a class.
const comparison = (match, rows) =>
  table(
    [html("span", { class: "unseen" }, "Figure"), player(match.names, 0), player(match.names, 1)],
    rows.map(([title, show, kind]) =>
      tableRow([title, ...match.statistics.map(show)], { class: kind }),
    ),
  );

function skillRows(match) {
  const money = match.length === 0;
  const worth = (value, signed) => figure(value, money ? 2 : 1, { signed, percent: !money });
  const unit = money ? "Points" : "Match chances";

  return [
    ["PR", (each) => figure(each.pr, 2), "major"],
    ["Checker play", (each) => figure(each.checker.pr, 2), "minor"],
    ["Cube", (each) => figure(each.cube.pr, 2), "minor"],
    ["gnubg error rate (mEMG)", (each) => figure(each.error_rate_memg, 1)],
    ["Decisions", (each) => each.decisions, "major"],
    ["Very bad", (each) => each.very_bad, "minor"],
    ["Bad", (each) => each.bad, "minor"],
    ["Doubtful", (each) => each.doubtful, "minor"],
    ["Luck (equity)", (each) => equity(each.luck), "major"],
    [`In ${unit.toLowerCase()}`, (each) => worth(each.luck_mwc, true), "minor"],
    [`${unit} lost by errors`, (each) => worth(each.mwc_lost, false)],
    [`${unit} gained`, (each) => worth(each.result, true), "major"],
    ["With the luck taken out", (each) => worth(each.luck_adjusted_result, true), "minor"],
  ];
}

function lossRows(match) {
  const occurring = (group, count) =>
    Object.keys(match.statistics[0][group]).filter((name) =>
      match.statistics.some((each) => each[group][name][count] > 0),
    );
  const optional = (each) => each.optional_doubles_not_made;
  const lost = (totals) => figure(totals.equity_lost, 3);
  const times = (totals) => (totals.count > 0 ? [soft(`${totals.count}× `), lost(totals)] : "–");

  return [
    ["Equity lost", lost, "major"],
    ...occurring("phases", "decisions").map((name) => [
      capital(label(name)),
      (each) => lost(each.phases[name]),
      "minor",
    ]),
    ["Of that, with the cube", (each) => lost(each.cube), "major"],
    ["Cube errors", ({ cube }) => cube.doubtful + cube.bad + cube.very_bad, "major"],
    ...occurring("cube_errors", "count").map((name) => [
      capital(label(name)),
      (each) => times(each.cube_errors[name]),
      "minor",
    ]),
    ...(match.statistics.some(optional) ? [["Optional doubles not made", optional]] : []),
  ];
}

const stepLink = (index, ...children) => html("a", { href: `#step-${index + 1}` }, children);

function gamesTable(match) {
  const winner = ({ side, points }) =>
    html("span", { class: "winner" }, player(match.names, side), `+${points}`);
  const rows = match.games.map((game) =>
    tableRow([
      stepLink(game.first, `Game ${game.number}`),
      [game.score.join("–"), game.crawford && minor(" Crawford")],
      isShown(game.side) ? winner(game) : "–",
      ...game.statistics.map((each) => figure(each.pr, 2)),
    ]),
  );
  const rate = (side) => [
    chip(side),
    " PR",
    html("span", { class: "unseen" }, ` of ${match.names[side]}`),
  ];

  return table(["Game", "Score", "Winner", rate(0), rate(1)], rows);
}

function findingsPanel(match) {
  const items = match.findings.map((finding) =>
    html(
      "li",
      {},
      findingSign(finding.severity),
      " ",
      stepLink(finding.step, placeOf(finding)),
      ": ",
      named(finding.message),
    ),
  );

  return withId("findings", panel("Findings", html("ul", {}, items)));
}

function resignationsPanel(match, steps) {
  const rows = steps
    .filter(isResignation)
    .map((step) =>
      tableRow([
        stepLink(step.index, placeOf(step)),
        html(
          "td",
          { class: "words" },
          player(match.names, step.side),
          `: ${deed(step)} ${counted(step.points, "point")}`,
        ),
        step.loss > 0 ? figure(-step.loss, 3) : "–",
      ]),
    );

  return (
    rows.length > 0 &&
    withId(
      "resignations",
      panel(
        "Resignations",
        html(
          "p",
          { class: "soft" },
          "These are not in the PR, since a lost connection looks like one.",
        ),
        table(["Where", html("th", { scope: "col", class: "words" }, "Who"), "Loss"], rows),
      ),
    )
  );
}

function showSummary(match, steps) {
  setChildren(
    byId("summary"),
    stack(
      match.analysed && panel("Skill and luck", comparison(match, skillRows(match))),
      match.findings.length > 0 && findingsPanel(match),
      match.comment &&
        panel("Comment", html("p", { class: "comment", dir: "auto" }, match.comment)),
    ),
    stack(
      match.analysed && panel("Where the equity went", comparison(match, lossRows(match))),
      resignationsPanel(match, steps),
      panel("Games", gamesTable(match)),
    ),
  );
}
