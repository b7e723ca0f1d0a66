import { named, wired } from "../named.ts";

export default named({
  group: "games",
  rank: 1,
  keywords: "lockpick chest door plates pins",
  choices: { plates: [4, 5, 6, 7] },
  setup: ({ plates }) => ({
    blank: `${"3".repeat(plates)}/;states=7;goal=3;stops;two-way;${wired(plates, (plate) => [plate])}`,
    skin: "lock",
  }),
  example: "15360/;states=7;goal=3;stops;two-way;switches=1.-3,2.4,3.-5,-1.4,5",
  en: {
    game: "Gothic 1 Remake",
    puzzle: "Lockpicking",
    title: "Gothic 1 Remake lockpicking solver",
    description:
      "Open any lock in Gothic 1 Remake. Enter the pins and the linked plates, and get the shortest order of moves that never strains your pick.",
    rules: [
      "A lock has four to seven plates, each with seven holes and a pin in one of them. It opens when every pin sits in its middle hole. Sliding a plate can drag others along, the same way or the opposite way, and these links differ from lock to lock.",
      "A move that would push any pin past the end of its plate jams, and wears your pick. So the order matters, and the steps here never jam.",
      "Left and right are the way the plate itself goes, as in the picture. Watch the first move: if your key sends the plate the other way, use the other key throughout. A link can be one-sided, so try every plate.",
    ],
    labels: { plates: "Plates" },
  },
  ko: {
    game: "고딕 1 리메이크",
    puzzle: "자물쇠 따기",
    title: "고딕 1 리메이크 자물쇠 풀이기",
    description:
      "고딕 1 리메이크의 자물쇠를 열어요. 핀 위치와 판의 연결을 입력하면 락픽이 상하지 않는 가장 짧은 순서를 알려 드려요.",
    rules: [
      "자물쇠에는 판이 4~7개 있고, 판마다 구멍 일곱 개 중 하나에 핀이 꽂혀 있어요. 모든 핀이 가운데 구멍에 오면 열려요. 판을 밀면 다른 판이 같은 쪽이나 반대쪽으로 따라 움직이는데, 이 연결은 자물쇠마다 달라요.",
      "핀이 판 끝을 넘게 되는 움직임은 걸려서 락픽이 닳아요. 그래서 순서가 중요하고, 여기서 알려 드리는 순서는 걸리지 않아요.",
      "왼쪽과 오른쪽은 그림처럼 판 자체가 움직이는 방향이에요. 첫 수에서 판이 반대로 가면 끝까지 반대 키를 쓰세요. 연결은 한쪽으로만 걸리기도 하니 모든 판을 움직여 보세요.",
    ],
    labels: { plates: "판 개수" },
  },
});
