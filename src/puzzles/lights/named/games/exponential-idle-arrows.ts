import { named, zeros } from "../named.ts";

/** Each row is a column on the screen. */
const HEXAGON = "0000___/00000__/000000_/0000000/_000000/__00000/___0000;press=110.111.011";

export default named({
  group: "games",
  rank: 4,
  keywords: "minigame hexagon stars",
  choices: { level: ["easy", "medium", "hard", "expert"] },
  setup: ({ level }) =>
    (
      ({
        easy: { blank: `${zeros(3, 3)};states=4;press=square`, skin: "arrows" },
        medium: { blank: `${zeros(4, 4)};states=4;press=square`, skin: "arrows" },
        hard: { blank: HEXAGON, skin: "hexagonArrows" },
        expert: { blank: `${HEXAGON};states=6`, skin: "hexagonArrows" },
      }) as const
    )[level],
  example: "5534___/53234__/432340_/5333555/_543544/__43433/___4344;states=6;press=110.111.011",
  en: {
    game: "Exponential Idle",
    puzzle: "Arrow puzzle",
    title: "Exponential Idle arrow puzzle solver",
    description:
      "Solve the arrow puzzle of Exponential Idle on Easy, Medium, Hard and Expert, in the fewest taps.",
    rules: [
      "Tapping an arrow turns it and every arrow that touches it one step clockwise. The puzzle is solved when all point up.",
      "Easy and Medium are squares with four directions, where corners touch too. Hard and Expert are a hexagon of 37 arrows, with two directions and with six.",
    ],
    labels: { level: "Level", easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  },
  ko: {
    game: "Exponential Idle",
    puzzle: "화살표 퍼즐",
    title: "Exponential Idle 화살표 퍼즐 풀이기",
    description: "Exponential Idle의 화살표 퍼즐을 쉬움부터 전문가까지 가장 적은 횟수로 풀어요.",
    rules: [
      "화살표를 누르면 그 화살표와 맞닿은 화살표가 모두 시계 방향으로 한 칸 돌아요. 모두 위를 가리키면 풀려요.",
      "쉬움과 보통은 방향이 넷인 정사각형이고, 대각선도 맞닿은 것으로 쳐요. 어려움과 전문가는 화살표 37개의 육각형이고, 방향은 각각 둘과 여섯이에요.",
    ],
    labels: { level: "난이도", easy: "쉬움", medium: "보통", hard: "어려움", expert: "전문가" },
  },
});
