import type en from "../en/solver.ts";
import play from "./play.ts";

const { list } = play.format;

export default {
  board: "내 판",
  columns: "열",
  rows: "행",
  sizeLimit: (side) => `행과 열은 1부터 한도인 ${side}까지입니다.`,
  brush: "칠할 것",
  brushes: { start: "시작 칸", light: "불", missing: "빈칸" },
  clear: "지우기",
  swap: "켜짐과 꺼짐 바꾸기",
  wrap: "가장자리가 반대편과 이어짐",
  allOn: "모두 켜는 것이 목표",
  paste: "판, ID, 링크 붙여 넣기",
  openFile: "파일 열기",
  readAs: (width, height) => `${height}행 ${width}열로 읽었습니다.`,

  answer: "풀이",
  solving: "푸는 중…",
  failed: "풀이기를 실행하지 못했습니다. 새로 고침한 뒤 다시 해 보세요.",
  alreadySolved: "이미 풀린 판",
  optimal: (moves) => `${play.moveCount(moves)}, 최소임이 증명됨`,
  bounded: (least, most) => `${least}수에서 ${most}수 사이`,
  searching: "아직 찾는 중입니다. 지금까지 찾은 가장 짧은 풀이예요.",
  stopped: "탐색이 한도에 이르렀습니다. 찾은 것 중 가장 짧은 풀이예요.",
  unsolvable: "풀 수 없는 판",
  why: "어디를 눌러도 고리 친 칸은 짝수 개가 뒤집히는데, 바뀌어야 하는 칸은 홀수 개입니다.",
  repair: (places, isSmallest) =>
    `${isSmallest ? "가장 작은 수정" : "수정의 한 예"}: ${list(places)} 바꾸기.`,
  repairMany: (squares) => `표시된 ${squares}칸`,
  applyRepair: "이대로 바꾸기",
  step: "단계",
  previous: "이전 단계",
  next: "다음 단계",
  nextMove: (number, total, move) => `${total}수 중 ${number}수째: ${move}`,
  finished: "다 풀었습니다.",

  playIt: "직접 풀기",
  copyText: "텍스트로 복사",
  copyId: "Tatham ID 복사",
  copied: "복사했습니다.",
  noId: "이 판은 Tatham 형식으로 나타낼 수 없습니다.",
} satisfies typeof en;
