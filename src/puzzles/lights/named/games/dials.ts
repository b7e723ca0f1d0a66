import { named, wired, zeros } from "../named.ts";

export default named({
  group: "general",
  keywords:
    "combination wheels rotating pillars statues clocks skyrim call of the dead lighthouse 기둥 석상",
  choices: {
    dials: [2, 3, 4, 5, 6, 7, 8],
    positions: [3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 26, 36],
    turns: ["up", "both"],
  },
  setup: ({ dials, positions, turns }) => ({
    blank: `${zeros(dials)};states=${positions}${turns === "both" ? ";two-way" : ""};${wired(dials, (dial) => [dial])}`,
    skin: "dials",
    asks: "goal",
  }),
  example: "3815/;states=10;switches=1.2,1.2.3,2.3.4,3.4",
  en: {
    game: "Dials",
    puzzle: "Turning one turns others",
    title: "Linked dial and rotating pillar puzzle solver",
    description:
      "Solve any puzzle of dials, wheels, pillars or statues where turning one turns others, in the fewest turns.",
    rules: [
      "Each dial goes round through its positions, and turning one also turns some others, forward or back. Tell the solver what each does, where they stand now, and where they must end.",
      "Positions count from 0. For pillars or statues, number the faces in the order in which they come up. For dials numbered from 1, enter the highest number as 0.",
    ],
    labels: {
      dials: "Dials",
      positions: "Positions",
      turns: "They turn",
      up: "One way",
      both: "Both ways",
    },
  },
  ko: {
    game: "다이얼",
    puzzle: "함께 도는 다이얼",
    title: "연동 다이얼과 회전 기둥 퍼즐 풀이기",
    description: "하나를 돌리면 다른 것도 도는 다이얼, 기둥, 석상 퍼즐을 가장 적게 돌려 풀어요.",
    rules: [
      "다이얼을 돌리면 다른 몇 개도 앞이나 뒤로 함께 돌아요. 다이얼마다 하는 일, 지금 상태, 목표를 입력하세요.",
      "눈금은 0부터 세요. 기둥이나 석상은 면이 나오는 순서대로 번호를 붙이세요. 1부터 시작하는 다이얼은 가장 큰 수를 0으로 입력하세요.",
    ],
    labels: { dials: "다이얼", positions: "눈금 수", turns: "방향", up: "한쪽", both: "양쪽" },
  },
});
