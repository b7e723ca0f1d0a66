import coach from "#text/coach";
import play from "#text/play";
import type en from "../en/coach.ts";

const { list } = play.format;

export default {
  nudge: (places) => `${list(places, "disjunction")} 조각을 살펴보세요.`,
  why: {
    wins: "이 수로 끝나요.",
    clears: (color) => `마지막 ${color} 조각이 사라져요.`,
    "joins-most": (joined) => `${joined}조각을 합치며, 더 많이 합치는 수는 없어요.`,
    joins: (joined) => `${joined}조각을 합쳐요.`,
    recolors: "합치는 조각은 없지만 그 자리에 이 색이 필요해요.",
  },

  reason: {
    colors: (colors, left, isPar) =>
      `${colors}가지 색 중 ${colors - 1}가지를 없애야 하는데, ${coach.leaves(left, isPar)}.`,
    colorsBesideGoal: (colors, left, isPar) =>
      `${colors}가지 색을 없애야 하는데, ${coach.leaves(left, isPar)}.`,
    tiles: (_ringed, left, isPar) =>
      `동그라미 사이의 경계는 ${2 * left}개가 넘고 한 수에 2개만 줄어드는데, ${coach.leaves(left, isPar)}.`,
  },

  review: {
    yours: "내 수",
    afterYours: "내 수를 둔 뒤",
    bestMove: "최선의 수",
  },

  praise: (joined) => `가장 큰 한 수로 ${joined}조각을 합쳤어요.`,

  recipes: {
    presets: ["컵받침", "방석", "이불", "육각형", "삼각형"],
    level: "색 수",
  },
} satisfies typeof en;
