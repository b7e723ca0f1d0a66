import type en from "../en/coach.ts";

export default {
  nudge: {
    row: (row) => `${row}행을 살펴보세요.`,
    column: (column) => `${column}열을 살펴보세요.`,
    switches: (numbers) => `${numbers.join(", ")}번 스위치를 살펴보세요.`,
    ringed: "동그라미 친 칸을 살펴보세요.",
  },
  onlyWay: (place) => `${place}의 램프를 바꿔야 하는데, 거기 닿는 것은 이것뿐이에요.`,
  counted: (times, total) => `${total}수 풀이에서 ${times}번 눌러요. 순서는 상관없어요.`,
  inOrder: (total, isRelit) =>
    `순서가 중요해요. ${total}수 풀이가 여기서 시작${isRelit ? "하고, 다시 켜지면 또 눌러요" : "해요"}.`,
  why: {
    wins: () => "이 수로 끝나요.",
    cancels: () => "앞서 누른 것을 상쇄해요.",
    needed: (squares) => `아직 눌러야 할 ${squares}칸 중 하나예요.`,
    "in-solution": (squares) => `판을 끝낼 수 있는 ${squares}칸 중 하나예요.`,
  },

  tutor: {
    chase: (place) => `불을 아래로 몰아가세요. 처음 켜진 칸 바로 아래, ${place}이에요.`,
    top: (bottom, top) =>
      `맨 아랫줄에 ${bottom.join(", ")}번이 남으면 맨 윗줄 ${top.join(", ")}번이에요.`,
    press: (place) => `${place}을 누르세요.`,
  },

  sets: {
    yours: (squares) => `내가 고른 ${squares}칸`,
    shortest: (squares) => `최단 풀이 ${squares}칸`,
    shortestKnown: (squares) => `찾은 것 중 최단 ${squares}칸`,
    quiet: "조용한 무늬",
    perfect: "최단 풀이의 칸을 한 번씩만 눌렀어요. 더 짧은 길은 없어요.",
    noneShorter: "더 짧은 풀이는 찾지 못했지만, 없다고 증명된 것은 아니에요.",
    cancelled: (wasted) => `${wasted}수가 서로 상쇄됐어요. 두 번 누른 칸은 안 누른 것과 같아요.`,
    longer: (extra) => `필요한 것보다 ${extra}칸을 더 골랐어요.`,
    shorten: (held, size, saved) =>
      `이 ${size}칸을 다 누르면 아무것도 바뀌지 않는데, 그중 ${held}칸을 눌렀어요. ` +
      `대신 나머지를 누르면 ${saved}수가 줄어요.`,
    legend: "고리는 효과가 남은 칸, 가위표는 상쇄된 칸이에요.",
  },

  review: {
    yours: "내가 누른 곳",
    finish: "최단 마무리",
    bestPresses: "최선의 수",
  },

  praise: {
    noCircle: "한 바퀴 돌 만큼 누른 곳이 없어요.",
    noSwitchTwice: "같은 스위치를 두 번 누르지 않았어요.",
    chased: "몰아가기로 다 껐어요. 더 줄일 수 있는지는 복기에서 보세요.",
    withoutRepeats: (moves) => `겹쳐 누른 것만 빼면 ${moves}수짜리 풀이예요.`,
    noRepeat: "같은 칸을 두 번 누르지 않았어요.",
  },

  recipes: {
    levels: ["쉬움", "보통", "어려움"],
    level: "난이도",
    variants: "다른 규칙",
    reasoned: { name: "찍지 않고 풀기", detail: "잠긴 칸이 있고, 모든 수에 이유가 있어요" },
  },
} satisfies typeof en;
