import type en from "../en/coach.ts";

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
} satisfies typeof en;
