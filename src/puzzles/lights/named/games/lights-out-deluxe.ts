import { named, zeros } from "../named.ts";

export default named({
  group: "toys",
  keywords: "tiger toy diagonal",
  choices: { press: ["cross", "x"], mode: ["free", "lit"] },
  setup: ({ press, mode }) => ({
    blank: `${zeros(6, 6)};press=${press}${mode === "lit" ? ";lit-only" : ""}`,
    skin: "amberToy",
  }),
  example: "000000/001100/010010/010010/001100/000000",
  en: {
    game: "Lights Out Deluxe",
    puzzle: "Six by six",
    title: "Lights Out Deluxe solver",
    description: "Solve the 6×6 Lights Out Deluxe, with a cross or an X, also in lit-only mode.",
    rules: [
      "A press flips that button and four others: those beside it in a cross, or those at its corners in an X. Turn every light off.",
      "In lit-only mode you may press only a button that is lit, so the order matters.",
    ],
    labels: {
      press: "A press flips",
      cross: "A cross",
      x: "An X",
      mode: "Mode",
      free: "Press any",
      lit: "Lit only",
    },
  },
  ko: {
    game: "라이츠 아웃 디럭스",
    puzzle: "6×6",
    title: "라이츠 아웃 디럭스 풀이기",
    description: "6×6 라이츠 아웃 디럭스를 십자와 X 모양, 켜진 버튼만 누르는 모드까지 풀어요.",
    rules: [
      "누르면 그 버튼과 함께, 십자에서는 상하좌우가, X에서는 대각선 넷이 뒤집혀요. 불을 모두 끄세요.",
      "켜진 버튼만 누르는 모드에서는 순서가 중요해요.",
    ],
    labels: {
      press: "뒤집는 모양",
      cross: "십자",
      x: "X",
      mode: "모드",
      free: "아무 버튼이나",
      lit: "켜진 버튼만",
    },
  },
});
