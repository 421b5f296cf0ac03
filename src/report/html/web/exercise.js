// The mode that hides each answer until the reader has chosen. The answers so far are in the
// address, as "12.0_15.2": the index of a step, and of the option that was chosen there.

const EXERCISE_DEFAULTS = { exercise: "0", answers: "" };
const CUBE_ORDER = ["no double", "double", "take", "pass", "beaver", "raccoon"];

// An order that says nothing of their merits: plays from the back of the board forwards.
function inNeutralOrder(step) {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const place = (option) => CUBE_ORDER.indexOf(option.choice);

  return [...step.options].sort((a, b) =>
    step.dice ? compare(b.choice, a.choice) : place(a) - place(b),
  );
}

// The same file, but opening as this page now stands, with no answer given.
function saveExercise() {
  const copy = untouched.cloneNode(true);
  const { step, answers, ...start } = address.values;

  copy.dataset.start = new URLSearchParams(start);
  copy.querySelector("noscript").textContent = "This exercise needs a browser that runs scripts.";
  const file = new Blob(["<!DOCTYPE html>\n", copy.outerHTML], { type: "text/html" });
  html("a", { href: URL.createObjectURL(file), download: "exercise.html" }).click();
}

const exercise = {
  // The page sets these: what to do when STEP was answered, and when everything has changed.
  onAnswer: () => {},
  onChange: () => {},

  get isOn() {
    return address.isOn("exercise");
  },

  isQuestion: (step) => step.options?.length > 1 && isShown(step.skill) && !isResignation(step),

  answerTo(step) {
    const given =
      this.isOn && new RegExp(`(?:^|_)${step.index}\\.(\\d)`).exec(address.values.answers);
    return given ? step.options?.[given[1]] : undefined;
  },

  hides(step) {
    return this.isOn && this.isQuestion(step) && !this.answerTo(step);
  },

  // As in the quiz: a trifle is forgiven, unless the error of the match was no greater.
  isRight(step) {
    const { loss } = this.answerTo(step);
    return !(loss > 0) || loss < Math.min(constants.tolerance, step.loss || Infinity);
  },

  answer(step, option) {
    const given = `${step.index}.${step.options.indexOf(option)}`;

    address.set({ answers: [address.values.answers, given].filter(Boolean).join("_") });
    this.onAnswer(step);
  },

  change(changes) {
    address.set(changes);
    this.onChange();
  },

  // A play is tried on BOARD first, and given only by the button below.
  choicesOf(step, board) {
    const options = inNeutralOrder(step);
    const buttons = options.map((option) =>
      button(step.dice ? option.choice : capital(option.choice), () => pick(option), {
        "aria-pressed": "false",
      }),
    );
    let picked = null;
    const check = button("Check my answer", () => picked && this.answer(step, picked), {
      class: "main check controls",
      "aria-disabled": "true",
    });

    function pick(option) {
      picked = option;
      buttons.forEach((each, i) =>
        each.setAttribute("aria-pressed", String(options[i] === option)),
      );
      check.setAttribute("aria-disabled", "false");
      drawArrows(board, arrows(option.arrows, "other"));
    }

    return [
      html("div", { class: "asked", role: "group", "aria-label": "Choices" }, buttons),
      check,
    ];
  },

  resultOf(step) {
    const answer = this.answerTo(step);

    if (!answer) return null;
    const right = this.isRight(step);
    const lost = answer.loss > 0;

    return html(
      "p",
      { class: `result ${right ? "right" : "wrong"}`, tabindex: -1 },
      !right ? "✗ You chose " : lost ? "✓ Close enough: " : "✓ Right: ",
      html("strong", {}, answer.choice),
      lost ? `, which loses ${figure(answer.loss, 3)}.` : ".",
    );
  },

  // Fills BAR with the score over QUESTIONS, or hides it.
  showScore(bar, questions) {
    const answers = questions.filter((step) => this.answerTo(step));
    const right = answers.filter((step) => this.isRight(step)).length;
    const lost = answers.reduce((sum, step) => sum + this.answerTo(step).loss, 0);
    const score =
      answers.length > 0
        ? `${answers.length} of ${questions.length} answered, ${right} right, ${figure(lost, 3)} lost.`
        : `${counted(questions.length, "question")}. Choose, and then check your answer.`;

    bar.hidden = !this.isOn;
    setChildren(
      bar,
      html("p", { class: "score" }, html("strong", {}, "Exercise: "), score),
      html(
        "p",
        { class: "row controls" },
        answers.length > 0 &&
          button("Start again", () => this.change({ answers: "" }), { id: "restart" }),
        button("Save a copy", saveExercise, {
          id: "save",
          title: "A file to send, which opens as this exercise",
        }),
        button("Show all answers", () => this.change({ exercise: 0 }), { id: "reveal" }),
      ),
    );
  },
};
