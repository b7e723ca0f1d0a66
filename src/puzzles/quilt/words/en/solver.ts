import play from "#text/play";

/** Its share of the solver page. */
export default {
  cycle: "Next color",
  fill: "Whole region",
  gap: "Gap",
  gaps: (cells: number) => `${play.format.count(cells, "gap")}, shown empty.`,
  notGaps: "Not gaps",
  goal: "Must end in",
  chooseGoal: "Choose the color that the game asks for.",
  anyColor: "Any color",
};
