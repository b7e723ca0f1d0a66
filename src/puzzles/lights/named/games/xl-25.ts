import { named, zeros } from "../named.ts";

export default named({
  group: "toys",
  keywords: "vulcan toy knight",
  choices: { press: ["cross", "knight"] },
  setup: ({ press }) => ({ blank: `${zeros(5, 5)};on;press=${press}`, skin: "redToy" }),
  example: "00110/01000/11110/01111/11111;on",
  en: {
    game: "XL-25",
    puzzle: "Cross or knight’s move",
    title: "XL-25 solver",
    description:
      "Light all 25 buttons of the XL-25, in its cross game or its knight’s game, in the fewest presses.",
    rules: [
      "In one game a press flips that button and the four beside it. In the other it flips that button and each one a knight’s move away. Either way, light all 25.",
    ],
    labels: { press: "Game", cross: "Cross", knight: "Knight’s move" },
  },
  ko: {
    game: "XL-25",
    puzzle: "십자와 나이트 행마",
    title: "XL-25 풀이기",
    description: "XL-25의 십자 게임과 나이트 게임에서 버튼 25개를 가장 적게 눌러 모두 켜요.",
    rules: [
      "십자 게임에서는 누른 버튼과 상하좌우가, 나이트 게임에서는 누른 버튼과 체스의 나이트가 갈 수 있는 버튼이 뒤집혀요. 25개를 모두 켜세요.",
    ],
    labels: { press: "게임", cross: "십자", knight: "나이트 행마" },
  },
});
