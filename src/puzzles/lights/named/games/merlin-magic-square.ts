import { named } from "../named.ts";

export default named({
  group: "toys",
  keywords: "parker brothers electronic wizard handheld",
  setup: () => ({
    blank: "000/000/000;goal=111.101.111;shapes=d8701b1245d1246c070d8",
    skin: "merlin",
  }),
  example: "100/011/010;goal=111.101.111;shapes=d8701b1245d1246c070d8",
  en: {
    game: "Merlin",
    puzzle: "Magic Square",
    title: "Merlin Magic Square solver",
    description: "Solve Magic Square on the Merlin handheld, in the fewest presses.",
    rules: [
      "A corner flips its block of four. The middle of a side flips that whole side, and the center flips a cross. You win when every button is lit but the center.",
      "Every pattern can be solved, and no button is needed twice.",
    ],
  },
  ko: {
    game: "멀린",
    puzzle: "매직 스퀘어",
    title: "멀린 매직 스퀘어 풀이기",
    description: "휴대용 게임기 멀린의 매직 스퀘어를 가장 적게 눌러 풀어요.",
    rules: [
      "귀퉁이는 그쪽 네 칸을, 변의 가운데는 그 변 전체를, 한가운데는 십자를 뒤집어요. 한가운데만 빼고 모두 켜면 이겨요.",
      "어떤 모양이든 풀 수 있고, 같은 버튼을 두 번 누를 일은 없어요.",
    ],
  },
});
