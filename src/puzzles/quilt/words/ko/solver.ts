import type en from "../en/solver.ts";

export default {
  fill: "조각 전체",
  gap: "빈자리",
  gaps: (cells) => `비어 있는 ${cells}칸은 빈자리예요.`,
  notGaps: "빈자리가 아니에요",
  goal: "목표 색",
  chooseGoal: "어떤 색으로 끝내야 하나요?",
  noGoalYet: "색을 골라 주세요",
  anyColor: "아무 색",
} satisfies typeof en;
