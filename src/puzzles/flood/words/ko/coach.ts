import coach from "#text/coach";
import play from "#text/play";
import type en from "../en/coach.ts";

const { list } = play.format;
const RINGED = ["칸을", "두 칸을 다", "세 칸을 다"];

export default {
  nudge: (names) => `${list(names, "disjunction")} 중에 있어요.`,
  why: {
    wins: () => "이 수로 끝나요.",
    "last-of-color": (_taken, color) => `남은 ${color} 칸을 모두 흡수해요.`,
    "far-corner": () => "반대편 모서리에 닿아요.",
    "most-tiles": (taken) => `${taken}칸을 흡수하며, 더 많이 얻는 색은 없어요.`,
    nearer: (taken) => `${taken}칸뿐이지만 먼 쪽으로 나아가요.`,
    takes: (taken) => `${taken}칸을 흡수해요.`,
  },

  reason: {
    colors: (colors, left, isPar) => `남은 색은 ${colors}가지인데, ${coach.leaves(left, isPar)}.`,
    tiles: (ringed, left, isPar) =>
      `${coach.movesLeft(left, isPar)}로는 동그라미 친 ${RINGED[ringed - 1]} 흡수할 수 없어요.`,
  },

  review: {
    perfect: (par) => `모두 최선의 수였어요. 파는 ${par}수예요.`,
    slipped: (slips, par) => `손해 본 수가 ${slips}번 있었어요. 파는 ${par}수예요.`,
    unproven: "제시간에 증명하기 어려운 판이라 판정하지 못한 수가 있어요.",
    chart: (par, end) => `가장 짧은 마무리가 ${par}수에서 ${end}수가 되었어요.`,
    step: (number, color) => `${number}수째, ${color}:`,
    verdicts: { best: "최선", cost: "한 수 손해", unknown: "증명 안 됨" },
    alsoBest: (names) => `똑같이 좋은 수: ${list(names)}.`,
    instead: (names) => `최선의 수: ${list(names, "disjunction")}.`,
    yours: "내 수순",
    bestLine: "최선의 수순",
    lines: {
      lead: (yours, best) => `여기서 ${best}수면 될 것이 ${yours}수 걸려요.`,
      yours: "내 수",
      best: "최선",
    },
    retry: "여기서 다시 두기",
    find: (number) => `${number}수째 최선의 수를 찾아보세요.`,
    right: (color, needed) => `${color}, 정답이에요! ${needed}수 남았어요.`,
    wrong: (color) => `${color}: 한 수 손해예요. 다른 색을 골라 보세요.`,
    notProven: (color) => `${color}: 증명되지 않았어요. 다른 색을 골라 보세요.`,
    back: "복기로 돌아가기",
    nextSlip: "다음 실수",
  },

  praise: {
    beatGreedy: (lead) => `늘 가장 많은 칸을 얻는 방법보다 ${lead}수 짧아요.`,
    metGreedy: "늘 가장 많은 칸을 얻는 방법만큼 짧아요.",
    gain: (taken) => `가장 큰 한 수로 ${taken}칸을 흡수했어요.`,
  },

  recipes: {
    presets: ["연못", "호수", "바다", "대양", "육각형"],
    level: "색 수",
    classic: "5×5 · 8수, 힌트 없음",
  },
} satisfies typeof en;
