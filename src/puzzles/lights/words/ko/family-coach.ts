import type en from "../en/family-coach.ts";

export default {
  nudge: {
    switches: (numbers) =>
      numbers.length > 1
        ? `${numbers.join(", ")}번 스위치를 살펴보세요.`
        : "스위치는 하나뿐이에요.",
    ringed: "동그라미 친 칸을 살펴보세요.",
  },
  onlyWay: (place) => `${place}의 램프를 바꿔야 하는데, 거기 닿는 것은 이것뿐이에요.`,
  counted: (times, total) => `${total}수 풀이에서 ${times}번 눌러요. 순서는 상관없어요.`,
  inOrder: (times, total) =>
    `순서가 중요해요. ${total}수 풀이가 여기서 시작${times > 1 ? "하고, 다시 켜지면 또 눌러요" : "해요"}.`,

  noCircle: "한 바퀴 돌 만큼 누른 곳이 없어요.",
  noRepeat: "같은 스위치를 두 번 누르지 않았어요.",

  review: {
    yours: "내가 누른 곳",
    finish: "최단 마무리",
    bestPresses: "최선의 수",
    step: (number, move) => `${number}수: ${move}.`,
    best: "최선의 수예요.",
    cost: (cost) => `${cost}수 손해예요.`,
    unknown: "증명되지 않았어요.",
    instead: (move) => `더 나은 수: ${move}.`,
    perfect: "모든 수가 최선이었어요. 더 짧은 길은 없어요.",
    slipped: (slips, extra) => `최단 풀이에서 ${slips}번 벗어나 모두 ${extra}수를 손해 봤어요.`,
    unproven: "모든 수를 판정하기 전에 시간이 다 됐어요.",
  },
} satisfies typeof en;
