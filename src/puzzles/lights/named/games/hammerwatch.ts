import { named } from "../named.ts";

export default named({
  group: "games",
  keywords: "hoh floor tiles plates",
  setup: () => ({ blank: "000/000/000;on", skin: "greenFloor" }),
  example: "100/011/010;on",
  en: {
    game: "Heroes of Hammerwatch",
    puzzle: "Floor puzzle",
    title: "Heroes of Hammerwatch floor puzzle solver",
    description: "Light all nine floor tiles in Heroes of Hammerwatch, in the fewest steps.",
    rules: [
      "Stepping on one of the nine tiles flips it and those above, below and beside it. Light them all to finish. Every pattern can be solved.",
      "Take care to cross no other tile on your way.",
    ],
  },
  ko: {
    game: "히어로즈 오브 해머워치",
    puzzle: "바닥 퍼즐",
    title: "히어로즈 오브 해머워치 바닥 퍼즐 풀이기",
    description: "히어로즈 오브 해머워치의 바닥 타일 아홉 개를 가장 적게 밟아 모두 켜요.",
    rules: [
      "타일을 밟으면 그 타일과 상하좌우가 뒤집혀요. 아홉 개를 모두 켜면 끝나고, 어떤 모양이든 풀 수 있어요.",
      "가는 길에 다른 타일을 밟지 않도록 조심하세요.",
    ],
  },
});
