import type en from "../en/colors.ts";

export default {
  colors: ["파랑", "산호", "금색", "청록", "보라", "연두", "분홍", "남색", "갈색", "은색"],
  colorCount: (colors) => `${colors}색`,
  palette: "색",
  currentColor: "현재 색",
  wouldTake: (taken) => `${taken}칸 흡수`,
} satisfies typeof en;
