import type { WORDS as ENGLISH } from "../en/reading.ts";

export const WORDS: typeof ENGLISH = {
  "start-on-wall": ({ place: [row, column] }) =>
    `시작 칸인 ${row}행 ${column}열이 벽이에요. 색이 있는 칸에서 시작해야 해요.`,
  "walled-off": ({ place: [row, column] }) =>
    `${row}행 ${column}열 칸이 벽에 막혀 시작 칸과 이어지지 않아요.`,
  "falls-apart": () =>
    "판이 너무 좁아서 삼각형이 서로 이어지지 않아요. 폭을 두 칸 이상으로 해 주세요.",
  "start-outside": ({ size }) =>
    `시작 칸은 1~${size.height}행, 1~${size.width}열 안에 있어야 해요.`,
  "two-starts": () => "대괄호 친 칸이 둘이에요. 시작 칸에만 표시하세요.",
};
