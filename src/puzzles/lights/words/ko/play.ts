import type en from "../en/play.ts";

export default {
  lamps: ["꺼짐", "켜짐"],
  missing: "빈칸",
  undo: "되돌리기",
  goal: "불을 모두 끄세요. 누른 칸과 이웃 칸이 뒤집혀요.",
  pressed: (place) => `${place} 누름.`,
  left: (lights) => `불 ${lights}개 남음.`,
} satisfies typeof en;
