import type en from "../en/play.ts";

export default {
  colors: ["파랑", "산호", "금색", "청록", "보라", "연두", "분홍", "남색", "갈색", "은색"],
  colorCount: (colors) => `${colors}색`,
  flooded: "내 영역",
  wall: "벽",
  palette: "색",
  currentColor: "현재 색",
  wouldTake: (taken) => `${taken}칸 흡수`,
  undo: "색 되돌리기",
  goal: "색을 골라 테두리 친 영역을 판 전체로 넓히세요.",
  took: (color, taken) => `${color}, ${taken}칸 흡수.`,
  left: (left) => `${left}칸 남음.`,
} satisfies typeof en;
