// Players' trends and totals. The data are profiles as stats --json gives them, and perhaps steps.

const OPPONENTS_LISTED = 15;
const profiles = data.filter((line) => !line.board);
const mistakes = data.filter((line) => line.board);

const playerName = (name) => name || "(no name)";
const margin = (value, decimals, flags) =>
  isShown(value) && soft(` ± ${figure(value, decimals, flags)}`);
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
    verdict,
    [figure(change, 2, { signed: true }), margin(spread, 2)],
    "PR in the later half of the matches",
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
        standing.decisions,
        standing.errors,
        rate(standing),
        [figure(standing.share, 0, { percent: true }), shareBar(standing.share)],
      ]),
    );

  return panel(
    "By kind of position",
    table(["Position", "Decisions", "Errors", "PR", "Share of loss"], rows),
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
    panel("By kind of cube error", table(["Error", "Times", "Equity lost"], rows))
  );
}

function groupsTable(key, groups) {
  const rows = groups.map((group) =>
    tableRow([named(playerName(group[key])), group.matches, group.decisions, rate(group)]),
  );
  return table([capital(key), "Matches", "Decisions", "PR"], rows);
}

const folded = (summary, content) =>
  html("details", {}, html("summary", { class: "soft" }, summary), content);

function opponentsPanel({ opponents }) {
  const others = opponents.slice(OPPONENTS_LISTED);

  return panel(
    "By opponent",
    groupsTable("opponent", opponents.slice(0, OPPONENTS_LISTED)),
    others.length > 0 && folded(`${others.length} more`, groupsTable("opponent", others)),
  );
}

function showProfile(profile) {
  const { periods, handles } = profile;
  const stack = (...panels) => html("div", { class: "stack" }, panels);

  setChildren(byId("title"), named(playerName(profile.player)));
  setChildren(
    byId("details"),
    joined([
      counted(profile.matches, "match", "matches"),
      counted(profile.decisions, "decision"),
      handles.length > 0 && ["also plays as ", named(handles.join(", "))],
    ]),
  );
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
      stack(
        periods.length > 0 &&
          panel(
            "Over time",
            periodsChart(periods),
            folded("As a table", groupsTable("period", periods)),
          ),
        opponentsPanel(profile),
      ),
      stack(phasesPanel(profile), cubeErrorsPanel(profile)),
    ),
  );
}

function choose(index) {
  byId("player").value = index;
  showProfile(profiles[index]);
  scrollTo(0, 0);
}

function playersPanel() {
  const rows = profiles.map((profile, index) =>
    tableRow([
      html(
        "button",
        { type: "button", class: "bare", click: () => choose(index) },
        named(playerName(profile.player)),
      ),
      profile.matches,
      profile.decisions,
      rate(profile),
      figure(profile.checker.pr, 2),
      figure(profile.cube.pr, 2),
    ]),
  );

  return panel(
    "All players",
    table(["Player", "Matches", "Decisions", "PR", "Checker", "Cube"], rows),
  );
}

const mistakeCard = (step) =>
  cardOf(step, step.names, joined([step.date, `game ${step.game}, move ${step.move}`]));

setChildren(
  byId("player"),
  profiles.map((profile, index) => html("option", { value: index }, playerName(profile.player))),
);
byId("player").hidden = profiles.length < 2;
byId("player").addEventListener("change", (event) => choose(event.target.value));
setChildren(
  byId("everyone"),
  mistakes.length > 0 && [html("h2", {}, "The costliest decisions"), mistakes.map(mistakeCard)],
  profiles.length > 1 && playersPanel(),
);
if (profiles.length > 0) showProfile(profiles[0]);
else byId("title").textContent = "No match passes the filters";
