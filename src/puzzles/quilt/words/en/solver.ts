import play from "#text/play";

/** Its share of the solver page. */
export default {
  fill: "Whole region",
  gap: "Gap",
  gaps: (cells: number) => `${play.format.count(cells, "gap")}, shown empty.`,
  notGaps: "Not gaps",
  goal: "Must end in",
  chooseGoal: "Which color must it end in?",
  noGoalYet: "Choose a color",
  anyColor: "Any color",
};
