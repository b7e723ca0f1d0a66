import type en from "../en/coach.ts";
import play from "./play.ts";

const goal = (isPar: boolean) => (isPar ? "파까지" : "최선의 수순에");

export default {
  thinking: "생각하는 중…",
  failed: "풀이기를 실행하지 못했어요. 연결을 확인한 뒤 다시 해 보세요.",

  onPar: (needed) => `아직 파가 가능해요. ${needed}수 남았어요.`,
  toGo: (least, most) =>
    least < most
      ? `아직 증명 전이에요. ${least}수에서 ${most}수 남았어요.`
      : `${most}수 남았어요. 파는 아직 증명 전이에요.`,
  offPar: (total) => `파는 놓쳤고, 이제 최선은 모두 ${total}수예요.`,
  offParUnproven: (total) => `파는 놓쳤지만 모두 ${total}수에 끝낼 수 있어요.`,
  takeBack: (count) => `${count}수 되돌리면 다시 가능해요.`,
  parGone: "파는 놓쳤어요.",
  bestNow: (total) => `이제 최선은 ${total}수예요.`,
  leaves: (left, isPar) => `${goal(isPar)} 남은 수는 ${left ? `${left}수예요` : "없어요"}`,
  movesLeft: (left, isPar) => `${goal(isPar)} 남은 ${left}수`,
  tileAt: (color, place) => `${place} ${color}`,
  ringed: (tiles) => `동그라미 친 칸: ${tiles.join(", ")}.`,
  compare: "최선의 수순 비교하기",
  ownLine: "내 수순",
  parLine: "파 수순",
  deadEnd: (count) => `여기서는 끝낼 방법이 없어요. ${count}수 되돌려 주세요.`,
  restart: "다시 시작해도, 계속해도 좋아요.",
  moreHelp: "힌트를 또 누르면 더 알려 드려요.",
  best: (move) => `최선의 수: ${move}.`,
  promising: (move) => `증명되지는 않은 추천 수: ${move}.`,

  review: {
    perfect: (par) => `모두 최선의 수였어요. 파는 ${par}수예요.`,
    slipped: (slips, par) => `손해 본 수가 ${slips}번 있었어요. 파는 ${par}수예요.`,
    unproven: "제시간에 증명하기 어려운 판이라 판정하지 못한 수가 있어요.",
    step: (number, move, verdict) => `${number}수째, ${move}: ${verdict}`,
    best: "최선",
    cost: (cost) => `${cost}수 손해`,
    unknown: "증명 안 됨",
    instead: (names) => `더 좋은 수: ${play.format.list(names, "disjunction")}.`,
    retry: "여기서 다시 두기",
    find: (number) => `${number}수째 최선의 수를 찾아보세요.`,
    right: (move, needed) =>
      `${move}, 정답이에요! ${needed ? `${needed}수 남았어요.` : "다 풀었어요."}`,
    wrong: (move) => `${move}: 최선의 수가 아니에요. 다른 수를 둬 보세요.`,
    notProven: (move) => `${move}: 증명되지 않았어요. 다른 수를 둬 보세요.`,
    back: "복기로 돌아가기",
    nextSlip: "다음 실수",
  },
} satisfies typeof en;
