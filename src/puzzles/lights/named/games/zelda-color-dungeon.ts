import { named, zeros } from "../named.ts";

export default named({
  group: "games",
  keywords: "legend of zelda dx statues colour 젤다의 전설",
  setup: () => ({ blank: zeros(3, 3), skin: "statues" }),
  example: "110/001/010",
  en: {
    game: "Link’s Awakening",
    puzzle: "Color Dungeon statues",
    title: "Link’s Awakening Color Dungeon puzzle solver",
    description:
      "Turn all nine statues blue in the Color Dungeon of Zelda: Link’s Awakening, in the fewest strikes.",
    rules: [
      "Striking one of the nine statues swaps its color between red and blue, along with those above, below and beside it. Make them all blue.",
      "Every pattern can be solved, so there is no need to leave the room and start again.",
    ],
  },
  ko: {
    game: "꿈꾸는 섬",
    puzzle: "옷의 던전 석상",
    title: "젤다의 전설 꿈꾸는 섬 옷의 던전 퍼즐 풀이기",
    description:
      "젤다의 전설 꿈꾸는 섬의 옷의 던전에서 석상 아홉 개를 가장 적게 쳐서 모두 파랗게 만들어요.",
    rules: [
      "석상을 치면 그 석상과 상하좌우의 빨강과 파랑이 서로 바뀌어요. 아홉 개를 모두 파랗게 만드세요.",
      "어떤 모양이든 풀 수 있으니 방을 나갔다 올 필요가 없어요.",
    ],
  },
});
