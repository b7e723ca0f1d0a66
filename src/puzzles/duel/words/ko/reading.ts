import type { WORDS as ENGLISH } from "../en/reading.ts";

export const WORDS: typeof ENGLISH = {
  "too-many-tiles": ({ tiles, limit }) => `판이 ${tiles}칸이에요. 대결의 한도는 ${limit}칸이에요.`,
  "squares-only": () => "대결은 네모 칸에서만 할 수 있어요.",
  "no-walls": () => "대결에는 벽이 없어요. 모든 칸에 색을 넣어 주세요.",
  "too-few-colors": ({ colors, least }) =>
    `색이 ${colors}가지뿐이라 둘 수가 없어요. 두 사람이 하나씩 가지니 ${least}가지는 있어야 해요.`,
  "extra-color": ({ place: [row, column], colors }) =>
    `${row}행 ${column}열 칸이 0부터 세는 ${colors}가지 색에 들지 않아요. 색을 늘리려면 ";colors=N"을 붙이세요.`,
  "joined-corners": () =>
    "왼쪽 아래와 오른쪽 위 모서리가 한 영역이에요. 두 사람의 영역은 따로여야 해요.",
  "move-after-end": ({ move }) => `${move}번째 수는 규칙에 어긋나요. 게임이 끝난 뒤의 수예요.`,
  "color-in-use": ({ move }) => `${move}번째 수는 규칙에 어긋나요. 이미 누가 가진 색이에요.`,
  "no-such-color": ({ move }) => `${move}번째 수는 규칙에 어긋나요. 판에 없는 색이에요.`,
};
