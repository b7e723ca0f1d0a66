import { named, zeros } from "../named.ts";

export default named({
  group: "games",
  rank: 5,
  keywords: "wow zereth mortis protolock cache shadowlands 와우",
  setup: () => ({ blank: zeros(5, 5), skin: "glyphs" }),
  example: "10011/01101/01000/00001/00011",
  en: {
    game: "World of Warcraft",
    puzzle: "Mezzonic cache",
    title: "WoW Mezzonic cache and protolock solver",
    description:
      "Solve the Mezzonic caches and protolocks of Zereth Mortis in World of Warcraft, in the fewest clicks.",
    rules: [
      "The Mezzonic locks of Zereth Mortis are five glyphs by five. Clicking one flips it and the glyphs above, below and beside it. The lock opens when all are dark.",
      "Keep to one side of the grid while you copy it and while you click.",
    ],
  },
  ko: {
    game: "월드 오브 워크래프트",
    puzzle: "Mezzonic 보관함",
    title: "와우 제레스 모르티스 Mezzonic 퍼즐 풀이기",
    description:
      "월드 오브 워크래프트 제레스 모르티스의 Mezzonic 보관함과 자물쇠를 가장 적은 횟수로 풀어요.",
    rules: [
      "제레스 모르티스의 Mezzonic 자물쇠는 5×5 문양이에요. 하나를 누르면 그 문양과 상하좌우가 뒤집히고, 모두 꺼지면 열려요.",
      "입력할 때와 누를 때 같은 쪽에서 보세요.",
    ],
  },
});
