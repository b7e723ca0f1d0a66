import { named, wired, zeros } from "../named.ts";

export default named({
  group: "general",
  keywords: "switches buttons doors lights lamps bridges skyrim mario rpg 스위치",
  choices: { levers: [2, 3, 4, 5, 6, 7, 8], gates: [2, 3, 4, 5, 6, 7, 8, 9, 10] },
  setup: ({ levers, gates }) => ({
    blank: `${zeros(gates)};on;${wired(levers, () => [])}`,
    skin: "levers",
    asks: "goal",
  }),
  example: "0100/;on;switches=1.2,2.3.4,1.4,3.4",
  en: {
    game: "Levers",
    puzzle: "Each moves several gates",
    title: "Lever and switch puzzle solver",
    description:
      "Solve any puzzle where each lever opens and shuts several gates, doors or lights. Enter what each does, and see which to pull.",
    rules: [
      "Each lever flips some of the gates: the open ones shut, and the shut ones open. A gate can stand for anything with two positions, such as a light, a bridge or another lever.",
      "Pulling a lever twice undoes it, so you can try each one safely. The goal starts as all open, and you can change it.",
    ],
    labels: { levers: "Levers", gates: "Gates" },
  },
  ko: {
    game: "레버",
    puzzle: "여러 문을 움직이는 레버",
    title: "레버와 스위치 퍼즐 풀이기",
    description:
      "레버마다 여러 문이나 불이 바뀌는 퍼즐을 풀어요. 레버가 하는 일을 입력하면 당길 레버를 알려 드려요.",
    rules: [
      "레버를 당기면 몇몇 문이 열리거나 닫혀요. 불, 다리, 다른 레버처럼 상태가 둘인 것은 무엇이든 문으로 보면 돼요.",
      "두 번 당기면 원래대로 돌아오니 마음 놓고 당겨 보세요. 목표는 모두 열린 상태이고, 바꿀 수도 있어요.",
    ],
    labels: { levers: "레버", gates: "문" },
  },
});
