import { named, zeros } from "../named.ts";

export default named({
  group: "toys",
  keywords: "tiger toy red green",
  setup: () => ({ blank: `${zeros(5, 5)};states=3`, skin: "twoColorToy" }),
  example: "11220/00002/22102/00212/00020;states=3",
  en: {
    game: "Lights Out 2000",
    puzzle: "Red and green",
    title: "Lights Out 2000 solver",
    description: "Solve the red and green puzzles of Lights Out 2000, in the fewest presses.",
    rules: [
      "A press steps that button and its four neighbors from off to red, from red to green, and from green to off. Turn every light off.",
      "If your version goes to green first, enter green as red and red as green.",
    ],
  },
  ko: {
    game: "라이츠 아웃 2000",
    puzzle: "빨강과 초록",
    title: "라이츠 아웃 2000 풀이기",
    description: "라이츠 아웃 2000의 빨강, 초록 퍼즐을 가장 적게 눌러 풀어요.",
    rules: [
      "누르면 그 버튼과 이웃 넷이 꺼짐에서 빨강으로, 빨강에서 초록으로, 초록에서 꺼짐으로 바뀌어요. 불을 모두 끄세요.",
      "초록이 먼저 켜지는 제품이라면 두 색을 서로 바꿔 입력하세요.",
    ],
  },
});
