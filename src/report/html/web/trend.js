// A player's PR through time.

const TREND = { height: 230, left: 34, right: 14, top: 10, bottom: 22, labelWidth: 84 };

// Round values from zero to at least MOST.
function ticksTo(most) {
  const unit = 10 ** Math.floor(Math.log10(most / 5));
  const step = unit * [1, 2, 5, 10].find((factor) => most / (unit * factor) <= 5);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, i) =>
    Number((i * step).toPrecision(3)),
  );
}

// Sets POINTS side by side, named by NAME_OF, and lets PLOT draw them given the two scales.
function trendChart(title, points, most, nameOf, plot) {
  const box = html("div", { style: `height: ${TREND.height}px` });
  const ticks = ticksTo(Math.max(most, 1));

  onResize(box, (width) => {
    const pitch = (width - TREND.left - TREND.right) / points.length;
    const x = (index) => TREND.left + pitch * (index + 0.5);
    const y = (pr) => {
      const height = Math.min(Math.max(pr / ticks.at(-1), 0), 1);
      return TREND.top + (1 - height) * (TREND.height - TREND.top - TREND.bottom);
    };
    const levels = ticks.map((pr) => [
      svg("path", { class: "grid", d: `M${TREND.left} ${y(pr)}H${width}` }),
      svg("text", { x: TREND.left - 6, y: y(pr) + 4, "text-anchor": "end" }, pr),
    ]);
    const every = Math.ceil(TREND.labelWidth / pitch);
    const labels = points.map((point, i) => {
      const fits = i % every === 0 && x(i) + TREND.labelWidth / 2.5 < width;
      return (
        fits &&
        svg("text", { x: x(i), y: TREND.height - 4, "text-anchor": "middle" }, nameOf(point))
      );
    });
    const chart = {
      class: "chart",
      viewBox: `0 0 ${width} ${TREND.height}`,
      role: "img",
      "aria-label": title,
    };

    setChildren(box, svg("svg", chart, levels, labels, plot(x, y)));
  });
  return box;
}

const largest = (values) => values.reduce((a, b) => Math.max(a, b), 0);

function matchesChart(trend) {
  const points = trend.filter((point) => isShown(point.pr));
  // One very short match must not flatten the rest: it sits on the top line.
  const most = Math.min(
    largest(points.map((point) => point.pr)),
    2.5 * largest(points.map((point) => point.recent_pr)),
  );

  return trendChart(
    "PR in each match",
    points,
    most,
    (point) => point.date,
    (x, y) => [
      points.map((point, i) => {
        const story = joined([
          `PR ${figure(point.pr, 2)}`,
          `against ${point.opponent}`,
          point.date,
        ]);
        const dot = { class: "dot", cx: x(i), cy: y(point.pr), r: points.length > 200 ? 2 : 3.5 };
        return svg("circle", dot, svg("title", {}, story));
      }),
      svg("path", {
        class: "mean",
        d: points.map((point, i) => `${i ? "L" : "M"}${x(i)} ${y(point.recent_pr)}`).join(""),
      }),
    ],
  );
}

function periodsChart(periods) {
  const points = periods.filter((point) => isShown(point.pr));
  const most = largest(points.map((point) => point.pr + Math.min(point.pr_margin, point.pr / 2)));

  return trendChart(
    "PR in each period",
    points,
    most,
    (point) => point.period,
    (x, y) =>
      points.map((point, i) =>
        svg(
          "g",
          { class: "interval" },
          svg(
            "title",
            {},
            `${point.period}: PR ${figure(point.pr, 2)}`,
            isShown(point.pr_margin) && ` ± ${figure(point.pr_margin, 2)}`,
          ),
          svg("path", {
            d: `M${x(i)} ${y(point.pr - point.pr_margin)}V${y(point.pr + point.pr_margin)}`,
            opacity: 0.45,
          }),
          svg("circle", { cx: x(i), cy: y(point.pr), r: 3 }),
        ),
      ),
  );
}
