import { named } from "../named.ts";

export default named({
  group: "games",
  keywords: "re1 biohazard residence panel door 레지던트 이블",
  setup: () => ({ blank: "000/000/000;on", skin: "keypad" }),
  example: "101/100/011;on",
  en: {
    game: "Resident Evil",
    puzzle: "Guardhouse keypad",
    title: "Resident Evil (1996) guardhouse keypad solver",
    description:
      "Light all nine keys of the guardhouse keypad in the first Resident Evil, in the fewest presses.",
    rules: [
      "The keypad in the guardhouse of the 1996 game has nine keys. Pressing one flips its light and those above, below and beside it. The door opens when all nine are lit.",
      "Every pattern can be solved, and no key is needed twice.",
    ],
  },
  ko: {
    game: "바이오하자드",
    puzzle: "기숙사 키패드",
    title: "바이오하자드(1996) 기숙사 키패드 풀이기",
    description: "첫 바이오하자드의 기숙사 키패드에서 키 아홉 개를 가장 적게 눌러 모두 켜요.",
    rules: [
      "1996년 작의 기숙사 키패드에는 키가 아홉 개 있어요. 하나를 누르면 그 키와 상하좌우의 불이 뒤집히고, 모두 켜지면 문이 열려요.",
      "어떤 모양이든 풀 수 있고, 같은 키를 두 번 누를 일은 없어요.",
    ],
  },
});
