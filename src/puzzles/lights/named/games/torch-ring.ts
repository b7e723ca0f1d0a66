import { named, zeros } from "../named.ts";

export default named({
  group: "general",
  keywords: "circle braziers candles flames lanterns 화로 촛불",
  choices: { torches: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12], flips: ["three", "two"] },
  setup: ({ torches, flips }) => ({
    blank: `${zeros(torches)};wrap;on;press=${flips === "three" ? 111 : 101}`,
    skin: "torches",
    asks: "goal",
  }),
  example: "1011001/;wrap;on;press=111",
  en: {
    game: "Torches in a ring",
    puzzle: "Each flips its neighbors",
    title: "Torch ring puzzle solver",
    description:
      "Light every torch, brazier or candle in a circle where each one flips its neighbors, in the fewest moves.",
    rules: [
      "Using a torch lights it or puts it out, and does the same to the torch on each side. In some games only the two neighbors change.",
      "The goal starts as all burning, and you can change it. If your torches are linked in another way, use the solver for levers.",
    ],
    labels: {
      torches: "Torches",
      flips: "A torch flips",
      three: "Itself and neighbors",
      two: "Only its neighbors",
    },
  },
  ko: {
    game: "둥글게 놓인 횃불",
    puzzle: "양옆이 함께 바뀌는 불",
    title: "원형 횃불 퍼즐 풀이기",
    description:
      "하나를 건드리면 양옆도 바뀌는, 둥글게 놓인 횃불이나 화로를 가장 적은 횟수로 모두 켜요.",
    rules: [
      "횃불을 건드리면 그 횃불과 양옆이 켜지거나 꺼져요. 양옆만 바뀌는 게임도 있어요.",
      "목표는 모두 켜진 상태이고, 바꿀 수도 있어요. 연결 방식이 다르면 레버 풀이기를 쓰세요.",
    ],
    labels: { torches: "횃불", flips: "바뀌는 것", three: "자신과 양옆", two: "양옆만" },
  },
});
