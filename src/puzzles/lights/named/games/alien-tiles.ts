import { named, zeros } from "../named.ts";

const COLORS = ["red", "green", "blue", "purple"];

export default named({
  group: "toys",
  keywords: "pickover colors row column",
  choices: { goal: ["green", "blue", "purple", "red", "picture"] },
  setup: ({ goal }) => ({
    blank: `${zeros(7, 7)};states=4;press=line;goal=${goal === "picture" ? zeros(7, 7).replaceAll("/", ".") : COLORS.indexOf(goal)}`,
    skin: "alienTiles",
    asks: goal === "picture" ? "goal" : undefined,
  }),
  example: "1101001/1101001/0000330/1101001/1101001/0030030/0030300;states=4;press=line;goal=1",
  en: {
    game: "Alien Tiles",
    puzzle: "Rows and columns",
    title: "Alien Tiles solver",
    description:
      "Turn an Alien Tiles board into one color or any picture, or learn that it cannot be done.",
    rules: [
      "Clicking a tile steps every tile in its row and column to the next color: red, green, blue, purple, and red again. The board is seven by seven, and usually starts all red.",
      "Pick a color to reach, or draw a picture. Most pictures cannot be reached at all.",
    ],
    labels: {
      goal: "Goal",
      green: "All green",
      blue: "All blue",
      purple: "All purple",
      red: "All red",
      picture: "A picture",
    },
  },
  ko: {
    game: "에일리언 타일",
    puzzle: "행과 열",
    title: "에일리언 타일(Alien Tiles) 풀이기",
    description: "에일리언 타일 판을 한 색이나 원하는 그림으로 바꾸는 방법을 찾아요.",
    rules: [
      "타일을 누르면 같은 행과 열의 타일이 모두 다음 색으로 바뀌어요. 빨강, 초록, 파랑, 보라, 다시 빨강 순서예요. 판은 7×7이고 보통 모두 빨강으로 시작해요.",
      "목표 색을 고르거나 그림을 그리세요. 만들 수 없는 그림이 대부분이에요.",
    ],
    labels: {
      goal: "목표",
      green: "모두 초록",
      blue: "모두 파랑",
      purple: "모두 보라",
      red: "모두 빨강",
      picture: "그림",
    },
  },
});
