import { named, zeros } from "../named.ts";

export default named({
  group: "games",
  keywords: "refrigerator safe handles братья пилоты холодильник",
  setup: () => ({ blank: `${zeros(4, 4)};press=line`, skin: "handles" }),
  example: "0110/1000/0101/0010;press=line",
  en: {
    game: "Pilot Brothers",
    puzzle: "The fridge",
    title: "Pilot Brothers fridge puzzle solver",
    description: "Open the fridge with sixteen handles in Pilot Brothers, in the fewest turns.",
    rules: [
      "The fridge has sixteen handles. Turning one also turns every handle in its row and its column. The door opens when all of them are open, drawn here as lying flat.",
      "Every position can be solved, in exactly one way.",
    ],
  },
  ko: {
    game: "파일럿 브라더스",
    puzzle: "냉장고",
    title: "파일럿 브라더스 냉장고 퍼즐 풀이기",
    description: "파일럿 브라더스의 손잡이 열여섯 개짜리 냉장고를 가장 적게 돌려 열어요.",
    rules: [
      "냉장고에는 손잡이가 열여섯 개 있어요. 하나를 돌리면 같은 행과 열의 손잡이가 모두 돌아요. 모두 열리면 문이 열리고, 그림에서는 가로로 누운 것이 열린 손잡이예요.",
      "어떤 상태든 풀 수 있고, 방법은 딱 하나예요.",
    ],
  },
});
