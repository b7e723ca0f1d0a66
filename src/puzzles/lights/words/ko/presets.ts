import type en from "../en/presets.ts";

export default {
  three: { name: "라이츠 아웃 2000", detail: "상태 세 가지" },
  mini: { name: "미니 라이츠 아웃", detail: "이어진 가장자리" },
  litOnly: { name: "켜진 칸만", detail: "순서가 중요" },
  diagonals: { name: "디럭스 X", detail: "대각선" },
  knight: { name: "XL-25", detail: "나이트의 행마" },
  fridge: { name: "냉장고", detail: "행과 열" },
  merlin: { name: "멀린", detail: "그림 맞추기" },
  flipGame: { name: "플립 게임", detail: "모두 같게" },
  cubes: { name: "회전 큐브", detail: "큐브마다 네 면" },
  torches: { name: "횃불", detail: "둥글게 여덟 개" },
  levers: { name: "레버", detail: "램프에 연결" },
} satisfies typeof en;
