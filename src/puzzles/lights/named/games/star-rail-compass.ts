import { named } from "../named.ts";

export default named({
  group: "games",
  rank: 2,
  keywords: "hsr xianzhou luofu rings 스타레일 붕스",
  setup: () => ({ blank: "000/;states=6;switches=1.2,2.3,1.3", skin: "compass" }),
  example: "231/;states=6;switches=1.1.-2,-2.3,1.1.3",
  en: {
    game: "Honkai: Star Rail",
    puzzle: "Navigation compass",
    title: "Honkai: Star Rail navigation compass solver",
    description:
      "Solve any navigation compass in Honkai: Star Rail. Enter the three rings, and see how often to rotate each group.",
    rules: [
      "The compass has three rings, and each must end with its pointer at the mark on the left. You cannot pick a ring freely: you switch among three groups, and rotate all the rings of one group together.",
      "Each ring has its own direction, and its own step of one to four sixths of a turn. If you are unsure of either, rotate once and watch. Then set the position again.",
    ],
  },
  ko: {
    game: "붕괴: 스타레일",
    puzzle: "항법 나침반",
    title: "붕괴: 스타레일 나침반 퍼즐 풀이기",
    description:
      "붕괴: 스타레일의 나침반을 풀어요. 고리 세 개를 입력하면 조합마다 몇 번 돌릴지 알려 드려요.",
    rules: [
      "나침반의 고리 세 개가 모두 왼쪽 표시를 가리키면 풀려요. 고리를 마음대로 고를 수는 없고, 세 조합 중 하나를 골라 그 조합의 고리를 함께 돌려요.",
      "고리마다 도는 방향이 정해져 있고, 한 번에 60°에서 240°까지 돌아요. 헷갈리면 한 번 돌려 본 뒤 지금 상태를 다시 맞추세요.",
    ],
  },
});
