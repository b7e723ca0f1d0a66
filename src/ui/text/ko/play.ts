import type en from "../en/play.ts";
import { formatsFor } from "../format.ts";

const format = formatsFor("ko");
const { number } = format;

// The Korean text in this folder is model-written.
export default {
  language: "ko",
  format,
  games: { flood: "플러드 잇", lights: "라이츠 아웃" },
  colors: ["파랑", "산호", "금색", "청록", "보라", "연두", "분홍", "남색", "갈색", "은색"],
  moveCount: (moves) => `${number(moves)}수`,

  board: (width, height) => `게임판, ${height}행 ${width}열`,
  place: (row, column) => `${row}행 ${column}열`,
  lamps: ["꺼짐", "켜짐", "빈칸"],
  flooded: "내 영역",
  marks: { hinted: "힌트", nudged: "살펴볼 곳", chosen: "누름", cancelled: "상쇄됨" },
  palette: "색",
  currentColor: "현재 색",
  wouldTake: (tiles) => `${number(tiles)}칸 흡수`,
  history: "지금까지 둔 수",

  moves: "둔 수",
  par: "파",
  score: "점수",
  best: "최고",
  rival: "상대",
  mistakes: "실수",
  none: "없음",
  outOf: (part, whole) => `${whole}번 중 ${part}번`,
  overLimit: "제한 초과",
  restart: "다시 시작",
  newBoard: "새 판",
  undo: { flood: "색 되돌리기", lights: "되돌리기" },
  check: "판 확인",
  hint: "힌트",
  tutor: "길잡이",
  close: "닫기",

  goal: {
    flood: "색을 골라 테두리 친 영역을 판 전체로 넓히세요.",
    allOff: "불을 모두 끄세요.",
    allOn: "불을 모두 켜세요.",
    cross: "누른 칸과 이웃 칸이 뒤집힙니다.",
    shapes: "칸마다 뒤집는 모양이 다릅니다.",
    wrap: "십자 모양으로 뒤집히고, 가장자리는 반대편과 이어집니다.",
    classic: (limit) =>
      `색을 골라 테두리 친 영역을 넓히세요. ${limit}수 안에 다 채우고 판을 확인하세요.`,
    challenge: (moves) => `도전장이 왔습니다. 상대는 ${number(moves)}수에 풀었어요.`,
  },
  took: (color, tiles) => `${color}, ${number(tiles)}칸 흡수.`,
  pressed: (place) => `${place} 누름.`,
  left: {
    flood: (tiles) => `${number(tiles)}칸 남음.`,
    lights: (lights) => `불 ${number(lights)}개 남음.`,
  },
  movesMade: (moves) => `${number(moves)}수째.`,
  undone: "되돌렸습니다.",
  restarted: "다시 시작했습니다.",
  dealt: "새 판입니다.",
  bringBack: "되살리기",
  broughtBack: "하던 게임을 되살렸습니다.",
  inviteCheck: "한 가지 색이 되었어요! 이제 판을 확인하세요.",
  inviteUndo: (limit) => `다 채웠지만 ${limit}수를 넘었어요. 되돌려서 더 짧은 길을 찾아보세요.`,
  outOfMoves: "수를 다 썼습니다. 되돌려서 다른 길을 찾아보세요.",
  verdicts: {
    incomplete: () => "아직 미완성입니다. 실수는 아니니 계속하세요.",
    unsolved: (limit) =>
      `${limit}수 안에 채우지 못해 실수 1회입니다. 되돌려서 다른 길을 찾아보세요.`,
    "too-long": (limit) => `다 채웠지만 ${limit}수를 넘어 실수 1회입니다. 되돌려서 줄여 보세요.`,
  },

  deadlocked: "막혔습니다",
  deadlockedDetail: "확인에 두 번 실패했습니다. 다시 시작해야 둘 수 있어요.",
  points: (points) => `${number(points)}점`,
  classicWon: (moves) => `가능한 최소인 ${moves}수로 성공했습니다.`,
  atPar: "파 달성",
  overPar: (over) => `파보다 ${number(over)}수 더`,
  solved: "성공",
  nothingToDo: "이미 풀려 있는 판입니다.",
  against: (moves, par) => `${number(moves)}수, 파\u00a0${number(par)}`,
  againstRange: (moves, least, most) => `${number(moves)}수, 최소는 ${least}수에서 ${most}수 사이`,
  proving: "별은 증명이 끝나면 나옵니다.",
  hintsUsed: (hints) => `힌트 ${number(hints)}회`,
  restartsUsed: (restarts) => `다시 시작 ${number(restarts)}회`,
  replay: "재도전",
  stars: (stars) => `별 3개 중 ${stars}개`,
  review: "복기",
  tryAgain: "다시 도전",
  next: { classic: "오늘의 판", daily: "한 판 더", free: "다음 판" },
  share: "공유",
  copied: "복사했습니다. 친구에게 붙여 넣어 보내세요.",
  copyByHand: "아래 내용을 복사해 공유하세요",

  classicCaption: "언제나 같은 판, 가장 짧은 길만 득점",
  nextIn: (countdown, localTime) => `다음 판까지 ${countdown} (${localTime})`,
  classic: "클래식",
  practice: "연습",
  playToday: "오늘의 판 하기",
  colorCount: (colors) => `${colors}색`,
  changeBoard: "크기나 난이도 바꾸기",

  trouble: {
    "not-saving": "이 브라우저에는 게임이 저장되지 않습니다. 플레이는 계속할 수 있어요.",
    "kept-aside": "읽을 수 없는 저장 내용이 있어 쓰지 않고 따로 보관했습니다.",
    "not-loaded": "일부를 불러오지 못했습니다. 연결을 확인하고 새로 고침하세요.",
  },

  cover: {
    title: "예산 전망",
    back: "게임으로 돌아가기",
  },
} satisfies typeof en;
