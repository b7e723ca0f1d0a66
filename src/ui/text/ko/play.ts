import type en from "../en/play.ts";
import { formatsFor } from "../format.ts";

const format = formatsFor("ko");
const { number } = format;

// The Korean text in this folder is model-written. Its sentences all end in the polite -요 style.
export default {
  language: "ko",
  format,
  moveCount: (moves) => `${number(moves)}수`,

  board: (width, height) => `게임판, ${height}행 ${width}열`,
  place: (row, column) => `${row}행 ${column}열`,
  placeInRing: (number) => `${number}번 칸`,
  pointing: { upright: ["위쪽 방향", "아래쪽 방향"], sideways: ["왼쪽 방향", "오른쪽 방향"] },
  tilings: {
    squares: "",
    triangles: ", 삼각형",
    hexagons: ", 육각형, 짝수 행은 반 칸 오른쪽",
    sidewaysHexagons: ", 육각형, 짝수 열은 반 칸 아래",
    ring: ", 고리 모양",
  },
  layouts: {
    squares: (width, height) => `${width}×${height}`,
    triangles: (width, height) => `삼각형 ${width}×${height}`,
    hexagons: (width, height) => `육각형 ${width}×${height}`,
    ring: (width) => `${width}칸 고리`,
  },
  marks: { hinted: "힌트", nudged: "살펴볼 곳", chosen: "누름", cancelled: "상쇄됨" },
  history: "지금까지 둔 수",

  moves: "둔 수",
  par: "파",
  best: "최고",
  friend: "친구",
  none: "없음",
  restart: "다시 시작",
  newBoard: "새 판",
  check: "판 확인",
  hint: "힌트",
  tutor: "길잡이",
  pencil: "연필",
  close: "닫기",

  movesMade: (moves) => `${number(moves)}수째.`,
  done: { undo: "되돌렸어요.", restart: "다시 시작했어요.", restore: "하던 게임을 되살렸어요." },
  dealt: "하던 게임은 치워 뒀어요.",
  bringBack: "되살리기",

  classic: "클래식",
  practice: "연습",
  nextIn: (countdown, localTime) => `다음 판까지 ${countdown} (${localTime})`,
  playToday: "오늘의 판 하기",
  todaysDaily: "오늘의 판",
  todays: (game) => `오늘의 ${game}`,
  nextLevel: "다음 단계",
  nextBoard: "다음 판",
  changeBoard: "크기나 난이도 바꾸기",

  trouble: {
    "not-saving": "이 브라우저에는 게임이 저장되지 않아요. 플레이는 계속할 수 있어요.",
    "kept-aside": "읽을 수 없는 저장 내용이 있어 쓰지 않고 따로 보관했어요.",
    newer: "더 새로운 Fewest가 저장한 내용이 있어 그대로 두었어요. 쓰려면 새로 고침하세요.",
    "not-loaded": "일부를 불러오지 못했어요. 연결을 확인하거나 새로 고침하세요.",
  },

  cover: {
    title: "예산 전망",
    back: "게임으로 돌아가기",
  },
} satisfies typeof en;
