// The list of a match's steps.

const gravest = (findings) =>
  findings.some((each) => each.severity === "error") ? "error" : "warning";

function lossMark(step) {
  return [
    step.findings.length > 0 && [findingSign(gravest(step.findings)), " "],
    step.loss > 0 &&
      html(
        "span",
        { class: isError(step) ? step.skill : "soft" },
        `${MARKS[step.skill] ?? ""} ${figure(-step.loss, 3)}`,
      ),
  ];
}

// In an exercise the list tells how the reader did, and nothing of the match.
function answerMark(step) {
  const answer = exercise.answerTo(step);
  const wrong = answer && !exercise.isRight(step);

  return (
    answer &&
    html(
      "span",
      { class: wrong ? "very-bad" : "best" },
      wrong ? `✗ ${figure(-answer.loss, 3)}` : "✓",
    )
  );
}

function listCells(step) {
  if (step.kind === "end") return html("span", { class: "outcome" }, outcome(gameOf(step)));
  const asked = step.dice ? "to play" : question(step);

  return [
    html(
      "span",
      {},
      step.side >= 0 && [chip(step.side), html("span", { class: "unseen" }, names[step.side])],
    ),
    soft(step.dice?.join("")),
    html("span", {}, exercise.isOn ? (exercise.answerTo(step)?.choice ?? asked) : deed(step)),
  ];
}

const listItem = (step) =>
  html(
    "div",
    {
      id: `item-${step.index}`,
      role: "option",
      "aria-selected": "false",
      click: () => showFromList(step),
    },
    soft(step.move ? `${gameOf(step).number}.${step.move}` : ""),
    listCells(step),
    html("span", { class: "loss" }, exercise.isOn ? answerMark(step) : lossMark(step)),
  );

// On a phone the list is below the verdict, whose height changes. It must stay under the finger.
function showFromList(step) {
  const top = () => byId("list").getBoundingClientRect().top;
  const before = top();

  show(step);
  scrollBy(0, top() - before);
  revealBoard();
}

// Scrolls the list alone, and never the page.
function markInList(step) {
  const list = byId("list");
  const item = byId(`item-${step.index}`);

  list.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", "false");
  list.setAttribute("aria-activedescendant", item?.id ?? "");
  if (!item) return;
  item.setAttribute("aria-selected", "true");
  const top = item.offsetTop - list.scrollTop;
  if (top < 0 || top + item.offsetHeight > list.clientHeight)
    list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}
