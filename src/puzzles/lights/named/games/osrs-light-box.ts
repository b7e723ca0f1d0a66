import { named, wired, zeros } from "../named.ts";

export default named({
  group: "games",
  keywords: "osrs lightbox clue scroll treasure trails bulbs",
  setup: () => ({ blank: `${zeros(5, 5)};on;${wired(8, () => [])}`, skin: "lightBox" }),
  example:
    "00001/11011/11001/01100/00001;on;switches=1.4.7.13.20.22,2.3.9.11.17.25,5.6.12.14.18.21,3.8.10.16.19.23,1.9.15.18.24,4.6.11.19.20.25,2.7.10.14.21.24,5.8.13.15.16.17.22",
  en: {
    game: "Old School RuneScape",
    puzzle: "Light box",
    title: "OSRS light box solver",
    description:
      "Solve the light box of an Old School RuneScape clue scroll. Enter what buttons A to H do, and see which to press.",
    rules: [
      "A light box has 25 bulbs and eight buttons, A to H. Each button flips its own set of bulbs, and the sets differ from box to box. Light every bulb to finish.",
      "Pressing a button twice undoes it, so you can try each one and put the box back as it was. No button is needed more than once.",
    ],
  },
  ko: {
    game: "올드 스쿨 룬스케이프",
    puzzle: "라이트 박스",
    title: "OSRS 라이트 박스 풀이기",
    description:
      "올드 스쿨 룬스케이프 단서 두루마리의 라이트 박스를 풀어요. A~H 버튼이 하는 일을 입력하면 누를 버튼을 알려 드려요.",
    rules: [
      "라이트 박스에는 전구 25개와 A~H 버튼 여덟 개가 있어요. 버튼마다 뒤집는 전구가 정해져 있고, 상자마다 달라요. 모두 켜면 끝나요.",
      "같은 버튼을 두 번 누르면 원래대로 돌아오니 하나씩 눌러 볼 수 있어요. 두 번 이상 눌러야 하는 버튼은 없어요.",
    ],
  },
});
