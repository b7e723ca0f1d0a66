import { named, zeros } from "../named.ts";

export default named({
  group: "games",
  keywords: "rs3 clue scroll treasure trails melee ranged magic",
  setup: () => ({ blank: `${zeros(5, 5)};states=3;goal=same`, skin: "combatStyles" }),
  example: "22212/22101/22211/00220/00021;states=3;goal=same",
  en: {
    game: "RuneScape",
    puzzle: "Lockbox",
    title: "RuneScape lockbox solver",
    description: "Open the lockbox of a RuneScape clue scroll in the fewest clicks.",
    rules: [
      "A lockbox has 25 tiles. Clicking one steps it and those above, below and beside it from sword to bow, from bow to magic, and from magic back to sword.",
      "It opens when all the tiles are alike. The solver tries all three, and takes the nearest.",
    ],
  },
  ko: {
    game: "룬스케이프",
    puzzle: "잠금 상자",
    title: "룬스케이프 잠금 상자(Lockbox) 풀이기",
    description: "룬스케이프 단서 두루마리의 잠금 상자를 가장 적은 횟수로 열어요.",
    rules: [
      "잠금 상자에는 타일이 25개 있어요. 하나를 누르면 그 타일과 상하좌우가 검에서 활로, 활에서 마법으로, 마법에서 검으로 바뀌어요.",
      "모두 같아지면 열려요. 풀이기는 세 가지 중 가장 가까운 것을 골라요.",
    ],
  },
});
