// The winning chances through a match, with its errors and findings marked.

const GRAPH = { left: 32, top: 8, bottom: 18, right: 6 };
const MARK_SIZES = { doubtful: 3.5, bad: 5, "very-bad": 6.5 };

class Graph {
  // CHOOSE is told the index of the step that was clicked.
  constructor(element, match, steps, choose) {
    Object.assign(this, { element, match, steps, shown: new Set(), current: 0 });
    onResize(element, (width) => this.draw(width));
    element.addEventListener("click", (event) => {
      const { left, width } = element.getBoundingClientRect();
      choose(this.stepNear(((event.clientX - left) * this.width) / width));
    });
  }

  x(index) {
    const span = this.width - GRAPH.left - GRAPH.right;
    return GRAPH.left + (span * index) / Math.max(this.steps.length - 1, 1);
  }

  y(chance) {
    return GRAPH.top + (1 - chance) * (this.height - GRAPH.top - GRAPH.bottom);
  }

  // A mark is small, so it wins over a plain step that lies a little nearer.
  stepNear(x) {
    const distance = (step) =>
      Math.abs(this.x(step.index) - x) - (isError(step) || step.findings.length > 0 ? 6 : 0);
    const nearer = (a, b) => (distance(b) < distance(a) ? b : a);
    return [...(this.shown.size > 0 ? this.shown : this.steps)].reduce(nearer).index;
  }

  areas() {
    const path = (chanceOf) =>
      this.steps
        .map((step) => `${this.x(step.index).toFixed(1)} ${this.y(chanceOf(step)).toFixed(1)}`)
        .join("L");
    const area = (side, limit) => {
      const edge = path((step) => limit(step.chance, 0.5));
      const d = `M${GRAPH.left} ${this.y(0.5)}L${edge}V${this.y(0.5)}z`;
      return svg("path", { class: `side-${side}`, d });
    };

    return [
      area(0, Math.max),
      area(1, Math.min),
      svg("path", { class: "curve", d: `M${path((step) => step.chance)}` }),
    ];
  }

  axes() {
    const line = (d) => svg("path", { class: "grid", d });
    const levels = [0, 0.5, 1].map((chance) => [
      line(`M${GRAPH.left} ${this.y(chance)}H${this.width}`),
      svg("text", { x: GRAPH.left - 5, y: this.y(chance) + 4, "text-anchor": "end" }, 100 * chance),
    ]);
    const games = this.match.games.map((game) => {
      const x = this.x(game.first);
      const room = this.x(game.last) - x;
      const text =
        room > 95 ? `Game ${game.number} · ${game.score.join("–")}` : room > 16 && game.number;

      return [
        line(`M${x} ${GRAPH.top}V${this.height}`),
        svg("text", { x: x + 4, y: this.height - 3 }, text),
      ];
    });

    return [levels, games];
  }

  // A triangle points the way that the error moved the line.
  mark(step) {
    const faded = this.shown.has(step) ? "" : "faded";
    const start = `M${this.x(step.index)} ${this.y(step.chance)}`;
    const shape = (kind, d, text) =>
      svg("path", { class: `mark ${kind} ${faded}`, d: start + d }, svg("title", {}, text));
    const size = MARK_SIZES[step.skill] * (this.width < 600 ? 0.75 : 1);
    const down = step.side === 0 ? size : -size;
    const story = `${this.match.names[step.side]}: ${deed(step)} (${figure(-step.loss, 3)})`;

    return [
      isError(step) && shape(step.skill, `m0 ${down}l${size} ${-1.8 * down}h${-2 * size}z`, story),
      step.findings.length > 0 &&
        shape(FINDINGS[gravest(step.findings)].kind, "m0-7 6 7-6 7-6-7z", step.findings[0].message),
    ];
  }

  draw(width) {
    const height = this.element.clientHeight || this.height;
    const chart = {
      class: "chart",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-labelledby": "graph-title",
    };

    Object.assign(this, { width, height });
    this.cursor = svg("path", { class: "cursor", d: `M0 0V${height - GRAPH.bottom + 4}` });
    setChildren(
      this.element,
      svg(
        "svg",
        chart,
        this.axes(),
        this.areas(),
        this.cursor,
        this.steps.map((step) => this.mark(step)),
      ),
    );
    this.pointAt(this.current);
  }

  highlight(steps) {
    this.shown = new Set(steps);
    if (this.width) this.draw(this.width);
  }

  pointAt(index) {
    this.current = index;
    this.cursor?.setAttribute("transform", `translate(${this.x(index)})`);
  }
}
