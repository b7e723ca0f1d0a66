import { named, wired, zeros } from "../named.ts";

const RULES = {
  turning: "states=4;goal=same",
  alike: "states=3;goal=same",
  lit: "states=3;goal=2",
};

export default named({
  group: "games",
  rank: 3,
  keywords: "inazuma electro stones rotating petals mechanism",
  choices: { kind: ["turning", "alike", "lit"], layout: ["row3", "row4", "row5", "ring4"] },
  setup({ kind, layout }) {
    const count = Number(layout.at(-1));
    const isRing = layout === "ring4";
    const around = (cube: number) =>
      [cube - 1, cube, cube + 1]
        .map((each) => (isRing ? ((each + 3) % 4) + 1 : each))
        .filter((each) => each >= 1 && each <= count);
    return {
      blank: `${zeros(count)}${isRing ? ";tiles=ring" : ""};${RULES[kind]};${wired(count, around)}`,
      skin: kind === "turning" ? "turningCubes" : "petalCubes",
    };
  },
  example: "0312/;states=4;goal=same;switches=1.2,1.2.3,2.3.4,3.4",
  en: {
    game: "Genshin Impact",
    puzzle: "Inazuma cubes",
    title: "Genshin Impact Inazuma cube puzzle solver",
    description:
      "Solve the turning and light-up cubes of Inazuma in Genshin Impact. Enter your cubes, and see which to hit and how often.",
    rules: [
      "Hitting a cube changes it and some of the others. Turning cubes go a quarter turn clockwise, and must all face one way. Light-up cubes gain a petal, and go from three back to one.",
      "The links start as each cube and those beside it, but many places differ. For a cube that cannot be hit, tick nothing. Include any cube that never turns, since the rest must match it.",
      "Guides disagree on whether light-up cubes must be all alike or all fully lit. Fully lit satisfies both.",
    ],
    labels: {
      kind: "Cubes",
      layout: "Layout",
      turning: "Turning",
      alike: "Light-up, all alike",
      lit: "Light-up, all lit",
      row3: "3 cubes",
      row4: "4 cubes",
      row5: "5 cubes",
      ring4: "4 in a ring",
    },
  },
  ko: {
    game: "원신",
    puzzle: "이나즈마 큐브",
    title: "원신 이나즈마 큐브 퍼즐 풀이기",
    description:
      "원신 이나즈마의 회전 큐브와 점등 큐브를 풀어요. 큐브를 입력하면 어느 것을 몇 번 칠지 알려 드려요.",
    rules: [
      "큐브를 치면 그 큐브와 다른 몇 개가 함께 바뀌어요. 회전 큐브는 시계 방향으로 90° 돌고, 모두 같은 쪽을 봐야 해요. 점등 큐브는 꽃잎이 하나씩 늘고, 세 개 다음은 한 개예요.",
      "연결은 처음에 자신과 양옆으로 되어 있지만 장소마다 달라요. 칠 수 없는 큐브는 아무것도 체크하지 마세요. 돌지 않는 큐브도 나머지가 그 방향에 맞춰야 하니 함께 입력하세요.",
      "점등 큐브가 모두 같기만 하면 되는지, 모두 켜져야 하는지는 공략마다 달라요. 모두 켜면 어느 쪽이든 맞아요.",
    ],
    labels: {
      kind: "큐브",
      layout: "배치",
      turning: "회전",
      alike: "점등, 모두 같게",
      lit: "점등, 모두 켜기",
      row3: "3개",
      row4: "4개",
      row5: "5개",
      ring4: "둥글게 4개",
    },
  },
});
