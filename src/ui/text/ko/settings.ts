import type en from "../en/settings.ts";

export default {
  title: "설정",
  theme: "테마",
  themes: { system: "시스템", light: "밝게", dark: "어둡게" },
  switches: {
    letters: { name: "큰 판에도 글자 표시", detail: "10×10까지는 항상 표시됩니다." },
    pageKeys: {
      name: "페이지 어디서나 키 사용",
      detail: "끄면 게임에 초점이 있을 때만 작동합니다.",
    },
    bossKey: { name: "보스 키", detail: "Esc를 두 번 누르면 스프레드시트로 화면을 가립니다." },
  },

  chooseBoard: "판 고르기",
  presets: { flood: ["연못", "호수", "바다", "대양"], lights: ["쉬움", "보통", "어려움"] },
  custom: "직접 고르기",
  size: "크기",
  level: { flood: "색 수", lights: "난이도" },
  play: "시작",
} satisfies typeof en;
