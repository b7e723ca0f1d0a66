import type en from "../en/solver.ts";

export default {
  wall: "벽",
  start: "시작 칸",
  startsAt: (place) => `${place}에서 시작해요.`,
  elsewhere: "왼쪽 위에서 시작하는 게 맞나요? 가장 넓은 영역은 다른 곳에 있어요.",
  tapStart: "시작할 칸을 누르세요.",
  walls: (cells) => `빗금 친 ${cells}칸은 벽이에요.`,
  notWalls: "벽이 아니에요",
  moveStart: "옮기기",
} satisfies typeof en;
