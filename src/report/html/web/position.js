// The page of one position.

const [step] = data;

main.append(
  html("h1", {}, named(step.names[0]), " – ", named(step.names[1])),
  cardOf(step, step.names),
);
