// What is said of a step: its question, the verdict and the reasons.

const COPIED_MS = 1500;

function question(step) {
  if (isResignation(step)) {
    // A database does not keep the points.
    const offer = step.points ? ` ${counted(step.points, "point")}` : "";
    return `${step.kind}${offer} or play on?`;
  }
  if (step.kind === "beaver") return "take the beaver?";
  if (step.dice) return `${step.dice.join("")} to play`;
  if (step.kind === "take" || (step.doubled && !step.played)) return "take or pass?";
  if (step.kind === "double" || step.cube?.available) return "double or roll?";
  return step.played ?? (step.cube ? "to roll" : "to act");
}

function badge(step) {
  const show = (kind, text) => html("span", { class: `badge ${kind}` }, text);

  if (!step.skill) return null;
  if (step.cube?.optional && !step.dice && !(step.loss > 0)) return show("best", "Optional");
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
      exercise.isOn ? "In the match " : step.dice ? "Played " : "Chose ",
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
    isResignation(step) && "not in the PR",
    step.cube_error && step.loss > 0 && label(step.cube_error),
    step.cost > 0 && `costs ${cost}`,
    isShown(step.luck) && `${luck} ${equity(step.luck)}`,
    step.phase && label(step.phase),
    step.omitted && `not judged: ${step.omitted}`,
  ]);
}

function findingOf(finding) {
  const { title, sign, kind } = FINDINGS[finding.severity];
  const repairs = finding.repairs.map((repair) =>
    html("p", { class: "soft" }, `${capital(repair.message)}.`),
  );

  return html(
    "div",
    { class: `finding ${finding.severity}` },
    html(
      "p",
      {},
      html("strong", { class: kind }, `${sign} ${title}`),
      finding.line && soft(` at line ${finding.line}`),
    ),
    html("p", {}, named(finding.message)),
    finding.rule_text && html("p", { class: "soft" }, finding.rule_text),
    repairs,
  );
}

function reasonsOf({ summary, each }) {
  const others = each.filter((text) => !summary.includes(text));
  const items = others.map((text) => html("li", {}, text));

  return html(
    "div",
    { class: "reasons" },
    html("p", {}, summary),
    others.length > 0 && folded("More reasons", html("ul", {}, items)),
  );
}

// Where the browser will not copy, the ID is at least left selected.
function idLine(xgid) {
  const select = () => getSelection().selectAllChildren(text);
  const text = html("span", { class: "xgid", tabindex: 0, focus: select }, xgid);
  const copy = button("Copy", onCopy, {
    class: "copy controls",
    "aria-live": "polite",
    title: "Copy the ID",
  });

  async function onCopy() {
    let copied = true;

    try {
      await navigator.clipboard.writeText(xgid);
    } catch {
      select();
      copied = document.execCommand("copy");
    }
    copy.textContent = copied ? "Copied" : "Selected";
    setTimeout(() => (copy.textContent = "Copy"), COPIED_MS);
  }

  return html("p", { class: "id" }, text, copy);
}

// The words that go with BOARD. PLACE says where the step is; a step's own title replaces its
// question. While ASKING, nothing is said that would give the answer away.
function verdictOf(step, names, board, place, asking = false) {
  const title = step.title ?? [step.side >= 0 && [player(names, step.side), ": "], question(step)];
  // In an exercise the verdict is on the reader's choice, and not on the player's.
  const judging = !asking && !exercise.answerTo(step);
  const remarked = judging && (step.skill || step.omitted);

  return [
    html("div", { class: "row spread" }, html("h2", {}, title), judging && badge(step)),
    html("p", { class: "soft" }, joined([place, remarked && remarks(step)])),
    asking
      ? exercise.choicesOf(step, board)
      : [
          exercise.resultOf(step),
          deeds(step),
          step.reasons && reasonsOf(step.reasons),
          step.findings?.map(findingOf),
          figures(step, names, board),
          step.comment && html("p", { class: "comment", dir: "auto" }, step.comment),
        ],
    step.xgid && idLine(step.xgid),
  ];
}

// A step that stands by itself.
function cardOf(step, names, place, view = {}) {
  const board = boardOf(step, names, view);
  const words = verdictOf(step, names, board, place, view.asking);
  return html("article", { class: "step" }, board, html("div", { class: "panel verdict" }, words));
}
