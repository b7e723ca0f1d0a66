import { named } from "../named.ts";

export default named({
  group: "games",
  keywords: "osrs toa scabaras raid pressure plates",
  setup: () => ({ blank: "000/0_0/000;on", skin: "goldFloor" }),
  example: "101/0_1/100;on",
  en: {
    game: "Old School RuneScape",
    puzzle: "Tombs of Amascut lights",
    title: "OSRS Tombs of Amascut light puzzle solver",
    description:
      "Light all eight plates on the Path of Scabaras in the Tombs of Amascut, in the fewest steps.",
    rules: [
      "On the Path of Scabaras, eight plates lie around an empty middle. Stepping on one flips it and the two beside it. Light all eight to pass.",
      "Every pattern has exactly one set of plates that solves it.",
    ],
  },
  ko: {
    game: "올드 스쿨 룬스케이프",
    puzzle: "아마스컷의 무덤 불빛",
    title: "OSRS 아마스컷의 무덤 불빛 퍼즐 풀이기",
    description: "아마스컷의 무덤, 스카바라스의 길에 있는 발판 여덟 개를 가장 적게 밟아 모두 켜요.",
    rules: [
      "스카바라스의 길에는 빈 가운데를 둘러싼 발판이 여덟 개 있어요. 하나를 밟으면 그 발판과 양옆이 뒤집히고, 모두 켜면 통과해요.",
      "어떤 모양이든 밟아야 할 발판의 조합은 딱 하나예요.",
    ],
  },
});
