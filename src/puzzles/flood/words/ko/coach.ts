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
    chart: (par, end) => `가장 짧은 마무리가 ${par}수에서 ${end}수가 되었어요.`,
    alsoBest: (names) => `똑같이 좋은 수: ${list(names)}.`,
    yours: "내 수순",
    bestLine: "최선의 수순",
    lines: {
      lead: (yours, best) => `여기서 ${best}수면 될 것이 ${yours}수 걸려요.`,
      yours: "내 수",
      best: "최선",
    },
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
