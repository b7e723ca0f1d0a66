import { named, zeros } from "../named.ts";

// What each button flips, in the numbering of the skin.
const NEAR = "670b18ca841d22e833ac2d4178418b0e5156";
const FAR = "98f4e7357be2dd17cc53d2be87be74f1aea9";

export default named({
  group: "toys",
  keywords: "toy ball sphere",
  choices: { game: [1, 2, 3] },
  setup: ({ game }) =>
    game === 3
      ? { blank: `111111/111111;lit-only;shapes=${FAR}`, skin: "darkBall" }
      : { blank: `${zeros(6, 2)};on;shapes=${NEAR}${game === 2 ? ";lit-only" : ""}`, skin: "ball" },
  example: `110010/001101;on;shapes=${NEAR}`,
  en: {
    game: "Orbix",
    puzzle: "The ball of twelve lights",
    title: "Orbix solver",
    description:
      "Light all twelve buttons of the Orbix ball in games 1, 2 and 3, in the fewest presses.",
    rules: [
      "In game 1 a press flips the five buttons around it, and not itself. Game 2 is the same, but only lit buttons work. In game 3 only dark buttons work, and a press flips itself and the six on the far side. Light all twelve.",
      "The picture is the ball pressed flat, with lines between neighbors. Hold any button on top and call it 1. The inner five touch it, the outer five lie below those, and 10 is underneath.",
    ],
    labels: { game: "Game" },
  },
  ko: {
    game: "오빅스",
    puzzle: "불 열두 개짜리 공",
    title: "오빅스(Orbix) 풀이기",
    description: "오빅스 공의 게임 1, 2, 3에서 버튼 열두 개를 가장 적게 눌러 모두 켜요.",
    rules: [
      "게임 1에서는 누른 버튼은 그대로 두고 둘레의 다섯 개가 뒤집혀요. 게임 2는 같지만 켜진 버튼만 눌려요. 게임 3에서는 꺼진 버튼만 눌리고, 자신과 반대편 여섯 개가 뒤집혀요. 모두 켜세요.",
      "그림은 공을 납작하게 편 것이고, 이웃끼리 선으로 이었어요. 아무 버튼이나 맨 위에 두고 1번으로 삼으세요. 안쪽 다섯 개는 1번의 이웃, 바깥 다섯 개는 그 아래, 10번은 맨 아래예요.",
    ],
    labels: { game: "게임" },
  },
});
