import type en from "../en/lessons.ts";

export default {
  position: (number, total) => `${total}과 중 ${number}과`,
  lessons: "수업",
  overPar: (moves, par) => `${moves}수에 풀었지만 ${par}수면 돼요.`,
  tryAgain: "다시 해 보기",
  finished: (lesson) => `${lesson}, 마침`,
  next: "다음 수업",
} satisfies typeof en;
