import type en from "../en/solver.ts";
import play from "./play.ts";

const { percent } = play.format;

const HUES = {
  red: "빨강",
  orange: "주황",
  yellow: "노랑",
  green: "초록",
  cyan: "청록",
  blue: "파랑",
  purple: "보라",
  pink: "분홍",
  brown: "갈색",
  black: "검정",
  gray: "회색",
  white: "흰색",
};
const SHADES = { lighter: "더 밝은", darker: "더 어두운" };

export default {
  open: "스크린샷·파일",
  camera: "사진 찍기",
  paste: "판, ID, 링크 붙여 넣기",
  pasteHere: "판 붙여 넣기",
  readAs: (width, height) => `${height}행 ${width}열로 읽었어요.`,
  boardNumber: "판 번호",
  boardOf: (number, boards, title) =>
    `판 ${boards}개 중 ${number}번째예요${title ? `(${title})` : ""}.`,

  pictureProblems: {
    "too-heavy": "사진이 한도인 25MB를 넘어요.",
    "too-many-pixels": "사진이 한도인 5,000만 화소를 넘어요.",
    broken: "사진이 손상되었거나 잘렸어요. 다시 저장하거나 찍어 주세요.",
    heic: "HEIC 사진은 여기서 열 수 없어요. JPEG로 저장하거나 스크린샷을 찍어 주세요.",
    "unknown-format": "이 형식의 사진은 여기서 열 수 없어요. PNG나 JPEG로 저장해 주세요.",
    "no-board": "이 사진에서 네모 칸으로 된 판을 찾지 못했어요.",
    "unclear-board": "이 사진 속의 판을 알아보지 못했어요.",
    "unknown-size": "꺼진 칸이 보이지 않아서 판의 크기를 알 수 없어요.",
  },
  readerNews: {
    reading: "사진을 읽는 중…",
    interrupted: "사진을 다 읽지 못했어요. 다시 넣어 주세요.",
    "reader-failed": "사진 읽기를 실행하지 못했어요. 연결을 확인한 뒤 다시 해 보세요.",
  },
  yourPicture: "사진 속의 판",
  zoom: "크게 보기",
  check: "읽은 판 확인",
  doubts: (cells) =>
    cells ? `표시된 ${cells}칸은 잘못 읽었을 수 있어요.` : "틀린 칸이 있으면 누르세요.",
  doubt: "잘못 읽었을 수 있음",
  doubtedCell: "사진 속의 그 칸",
  whichIs: (place) => `${place} 칸은 무슨 색인가요?`,
  looksRight: "맞아요",
  markCorners: "모서리 표시",
  cornersTip: "고리를 판의 네 모서리로 끌고, 크기를 알려 주세요.",
  corners: ["왼쪽 위", "오른쪽 위", "오른쪽 아래", "왼쪽 아래"],
  corner: (name) => `${name} 모서리. 화살표 키로 옮겨요`,
  crossed: "변이 엇갈리거나 안으로 꺾였어요. 고리를 각 모서리에 놓아 주세요.",
  cornerAt: (across, down) => `가로 ${percent(across)}, 세로 ${percent(down)}`,
  readMarked: "판 읽기",
  colorName: ({ hue, shade, rank }) =>
    [shade && SHADES[shade], HUES[hue], rank].filter(Boolean).join(" "),

  brush: "칸을 누르면 할 일",
  undo: "되돌리기",
  redo: "다시 하기",
  undone: "되돌렸어요.",
  redone: "다시 했어요.",
  stepping: "풀이 중간의 모습이에요. 판을 고치려면 도구를 고르세요.",
  setup: "판 설정",
  columns: "열",
  rows: "행",
  clear: "지우기",
  fewer: (label) => `${label} 줄이기`,
  more: (label) => `${label} 늘리기`,
  outOfRange: (label, least, most, isOdd) =>
    `${label}: ${least}부터 한도인 ${most}까지의 ${isOdd ? "홀수" : "정수"}를 넣어 주세요.`,

  answer: "풀이",
  noAnswer: "아직 풀이가 없어요",
  checkFirst: "읽은 판을 확인하면 풀이가 나와요",
  solving: "푸는 중…",
  failed: "풀이기를 실행하지 못했어요. 연결을 확인해 주세요.",
  alreadySolved: "이미 풀린 판",
  optimal: (moves) => `${play.moveCount(moves)}, 증명된 최소`,
  bounded: (least, most) => `${least}수에서 ${most}수 사이`,
  searching: "아직 찾는 중이에요. 지금까지 찾은 가장 짧은 풀이예요.",
  stopped: "탐색이 한도에 이르렀어요. 찾은 것 중 가장 짧은 풀이예요.",
  takeShorter: "더 짧은 풀이로 처음부터",
  unknown: "시간 안에 풀이를 찾지 못했어요",
  mayHaveOne: "풀이가 있을 수도 있어요.",
  unsolvable: "풀 수 없는 판",
  allMoves: "전체 수순",
  step: "단계",
  previous: "이전 단계",
  next: "다음 단계",
  moveOf: (number, total) => `${total}수 중 ${number}수째:`,
  finished: "다 풀었어요.",

  playIt: "직접 풀기",
  copyText: "텍스트로 복사",
  copyId: "Tatham ID 복사",
  copied: "복사했어요.",
  noId: "이 판은 Tatham 형식으로 나타낼 수 없어요.",
} satisfies typeof en;
