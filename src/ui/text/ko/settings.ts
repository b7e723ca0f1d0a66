import type en from "../en/settings.ts";

export default {
  title: "설정",
  nameDetail: "공유할 때 함께 보내요.",
  theme: "테마",
  themes: { system: "시스템", light: "밝게", dark: "어둡게" },
  switches: {
    sound: { name: "소리", detail: "둘 때마다 작은 소리가, 풀면 짧은 가락이 나요." },
    vibration: { name: "진동", detail: "둘 때마다 가볍게 떨려요." },
    letters: { name: "색마다 기호 표시", detail: "색 조각마다 도형을 그려요." },
    pageKeys: {
      name: "페이지 어디서나 키 사용",
      detail: "끄면 게임에 초점이 있을 때만 작동해요.",
    },
    bossKey: { name: "보스 키", detail: "Esc를 두 번 누르면 스프레드시트로 화면을 가려요." },
  },
  cover: "스프레드시트로 가리기",

  chooseBoard: "판 고르기",
  custom: "직접 고르기",
  size: "크기",
  tiles: "칸 모양",
  squares: "사각형",
  hexagons: "육각형",
  play: "시작",
} satisfies typeof en;
