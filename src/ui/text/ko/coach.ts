import type en from "../en/coach.ts";
import play from "./play.ts";

const { list } = play.format;

export default {
  thinking: "생각하는 중…",
  failed: "풀이기를 실행하지 못했습니다. 새로 고침한 뒤 다시 해 보세요.",

  onPar: (needed) => `아직 파가 가능합니다. ${needed}수 남았어요.`,
  offPar: (takeBack) => `파를 놓쳤습니다. ${takeBack}수 되돌리면 다시 가능해요.`,
  offParSomewhere: "여기서는 파를 이룰 수 없습니다.",
  pressAgain: (presses) => `${presses}수 전에 파를 놓쳤습니다. 다시 시작해도, 계속해도 좋아요.`,
  unproven: (least, most) => `아직 증명 전입니다. ${least}수에서 ${most}수 남았어요.`,
  moreHelp: "힌트를 또 누르면 더 알려 드려요.",
  nudgeColors: (names) => `${list(names, "disjunction")} 중에 있어요.`,
  nudgeRow: (row) => `${row}행을 살펴보세요.`,
  best: (move) => `최선의 수: ${move}.`,
  promising: (move) => `증명되지는 않은 추천 수: ${move}.`,
  why: {
    wins: () => "이 수로 끝납니다.",
    "last-of-color": (_taken, color) => `남은 ${color} 칸을 모두 흡수합니다.`,
    "far-corner": () => "반대편 모서리에 닿습니다.",
    "most-tiles": (taken) => `${taken}칸을 흡수하며, 더 많이 얻는 색은 없습니다.`,
    nearer: (taken) => `${taken}칸뿐이지만 먼 쪽으로 나아갑니다.`,
    takes: (taken) => `${taken}칸을 흡수합니다.`,
    cancels: () => "앞서 누른 것을 상쇄합니다.",
    needed: (squares) => `아직 눌러야 할 ${squares}칸 중 하나입니다.`,
    "in-solution": (squares) => `판을 끝낼 수 있는 ${squares}칸 중 하나입니다.`,
  },

  tutor: {
    chase: (place) => `불을 아래로 몰아가세요. 처음 켜진 칸 바로 아래, ${place}입니다.`,
    top: (bottom, top) =>
      `맨 아랫줄에 ${bottom.join(", ")}번이 남으면 맨 윗줄 ${top.join(", ")}번입니다.`,
    press: (place) => `${place}을 누르세요.`,
    done: "몰아가기로 다 껐습니다.",
    shorten: "줄이는 법 보기",
  },

  review: {
    perfect: (par) => `모두 최선의 수였습니다. 파는 ${par}수입니다.`,
    slipped: (slips, par) => `손해 본 수가 ${slips}번 있었습니다. 파는 ${par}수입니다.`,
    unproven: "제시간에 증명하기 어려운 판이라 판정하지 못한 수가 있습니다.",
    chart: (par, end) => `가장 짧은 마무리가 ${par}수에서 ${end}수가 되었습니다.`,
    step: (number, color) => `${number}수째, ${color}:`,
    verdicts: { best: "최선", cost: "한 수 손해", unknown: "증명 안 됨" },
    alsoBest: (names) => `똑같이 좋은 수: ${list(names)}.`,
    instead: (names) => `최선의 수: ${list(names, "disjunction")}.`,
    yours: "내 수순",
    bestLine: "최선의 수순",
    previous: "이전 수",
    next: "다음 수",
    retry: "여기서 다시 두기",
    find: (number) => `${number}수째 최선의 수를 찾아보세요.`,
    right: (color, needed) => `${color}, 정답입니다! ${needed}수 남았어요.`,
    wrong: (color) => `${color}: 한 수 손해입니다. 다른 색을 골라 보세요.`,
    notProven: (color) => `${color}: 증명되지 않았습니다. 다른 색을 골라 보세요.`,
    back: "복기로 돌아가기",
    nextSlip: "다음 실수",
  },

  sets: {
    yours: (squares) => `내가 고른 ${squares}칸`,
    shortest: (squares) => `최단 풀이 ${squares}칸`,
    shortestKnown: (squares) => `찾은 것 중 최단 ${squares}칸`,
    quiet: "조용한 무늬",
    perfect: "최단 풀이의 칸을 한 번씩만 눌렀습니다. 더 짧은 길은 없어요.",
    noneShorter: "더 짧은 풀이는 찾지 못했지만, 없다고 증명된 것은 아닙니다.",
    cancelled: (wasted) =>
      `${wasted}수가 서로 상쇄되었습니다. 두 번 누른 칸은 안 누른 것과 같아요.`,
    longer: (extra) => `필요한 것보다 ${extra}칸을 더 골랐습니다.`,
    shorten: (held, size, saved) =>
      `이 ${size}칸을 다 누르면 아무것도 바뀌지 않는데, 그중 ${held}칸을 눌렀습니다. ` +
      `대신 나머지를 누르면 ${saved}수가 줄어요.`,
    legend: "고리는 효과가 남은 칸, 가위표는 상쇄된 칸입니다.",
  },

  versus: {
    compare: "비교하기",
    you: "나",
    sender: "상대",
    verdict: (lead) =>
      lead === 0 ? "무승부" : `${Math.abs(lead)}수 차이로 ${lead > 0 ? "승리" : "상대의 승리"}`,
  },
} satisfies typeof en;
