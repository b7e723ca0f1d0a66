import type en from "../en/play.ts";

export default {
  flooded: "내 영역",
  wall: "벽",
  undo: "색 되돌리기",
  goal: "색을 골라 테두리 친 영역을 판 전체로 넓히세요.",
  took: (color, taken) => `${color}, ${taken}칸 흡수.`,
  left: (left) => `${left}칸 남음.`,
} satisfies typeof en;
