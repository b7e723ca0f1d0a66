import play from "#text/play";
import type en from "../en/classic.ts";

export default {
  caption: "가장 짧은 길만 득점",
  score: "점수",
  mistakes: "실수",
  outOf: (part, whole) => `${whole}번 중 ${part}번`,
  overLimit: "제한 초과",
  goal: (limit) =>
    `색을 골라 테두리 친 영역을 넓히세요. ${limit}수 안에 다 채우고 판을 확인하세요.`,
  inviteCheck: "한 가지 색이 되었어요! 이제 판을 확인하세요.",
  inviteUndo: (limit) => `다 채웠지만 ${limit}수를 넘었어요. 되돌려서 더 짧은 길을 찾아보세요.`,
  outOfMoves: "수를 다 썼어요. 되돌려서 다른 길을 찾아보세요.",
  verdicts: {
    incomplete: () => "아직 미완성이에요. 실수는 아니니 계속하세요.",
    unsolved: (limit) => `${limit}수 안에 채우지 못해 실수 1회예요. 되돌려서 다른 길을 찾아보세요.`,
    "too-long": (limit) => `다 채웠지만 ${limit}수를 넘어 실수 1회예요. 되돌려서 줄여 보세요.`,
  },
  deadlocked: "막혔어요",
  deadlockedDetail: "확인에 두 번 실패했어요. 다시 시작해야 둘 수 있어요.",
  points: (points) => `${play.format.number(points)}점`,
  won: (moves) => `가능한 최소인 ${moves}수로 성공했어요.`,
} satisfies typeof en;
