import { named, zeros } from "../named.ts";

export default named({
  group: "toys",
  keywords: "tiger toy keychain torus wrap",
  choices: { mode: ["free", "lit"] },
  setup: ({ mode }) => ({
    blank: `${zeros(4, 4)};wrap${mode === "lit" ? ";lit-only" : ""}`,
    skin: "redToy",
  }),
  example: "1001/0110/0100/1000;wrap",
  en: {
    game: "Mini Lights Out",
    puzzle: "Edges wrap around",
    title: "Mini Lights Out and keychain solver",
    description:
      "Solve the 4×4 Mini Lights Out or its keychain, also in lit-only mode, in the fewest presses.",
    rules: [
      "A press flips that button and its four neighbors. The edges wrap around: the top row touches the bottom, and the left column the right. Turn every light off.",
      "In lit-only mode you may press only a button that is lit, so the order matters.",
    ],
    labels: { mode: "Mode", free: "Press any", lit: "Lit only" },
  },
  ko: {
    game: "미니 라이츠 아웃",
    puzzle: "이어진 가장자리",
    title: "미니 라이츠 아웃 풀이기",
    description: "4×4 미니 라이츠 아웃과 열쇠고리판을 가장 적게 눌러 풀어요.",
    rules: [
      "누르면 그 버튼과 이웃 넷이 뒤집혀요. 맨 윗줄은 맨 아랫줄과, 맨 왼쪽은 맨 오른쪽과 이어져 있어요. 불을 모두 끄세요.",
      "켜진 버튼만 누르는 모드에서는 순서가 중요해요.",
    ],
    labels: { mode: "모드", free: "아무 버튼이나", lit: "켜진 버튼만" },
  },
});
