import type en from "../en/play.ts";

export default {
  lamps: ["꺼짐", "켜짐"],
  missing: "빈칸",
  undo: "되돌리기",
  goal: "불을 모두 끄세요. 누른 칸과 이웃 칸이 뒤집혀요.",
  pressed: (place) => `${place} 누름.`,
  left: (lights) => `불 ${lights}개 남음.`,
  ofTiles: (words) => words,

  tip: {
    square: "칸을 길게 누르거나 가리키면 어디가 바뀌는지 보여요.",
    switch: "스위치를 길게 누르거나 가리키면 연결된 램프가 보여요.",
  },

  state: (state) => `상태 ${state}`,
  aim: (state) => `목표 ${state}`,
  ringed: "테두리 표시",
  locked: "잠김",
  lamp: (number) => `${number}번 램프`,
  reaches: (places) => `바뀌는 칸: ${places.join("; ")}`,
  switch: (number) => `${number}번 스위치`,
  back: (name) => `${name} 반대로`,
  times: (times) => `${times}번`,
  toChange: (lamps) => `바꿀 램프 ${lamps}개.`,
} satisfies typeof en;
