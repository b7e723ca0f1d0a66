import type en from "../en/play.ts";

export default {
  you: "나",
  friend: "친구",
  computer: "컴퓨터",
  player: (label) => `선수 ${label}`,
  heldBy: (name) => `${name}의 색`,
  held: (color, name) => `${color}: ${name}의 색이에요. 다른 색을 고르세요.`,
  toMove: ", 둘 차례",
  free: (tiles) => `남은 칸 ${tiles}개`,
  dealing: "판을 만들고 증명하고 있어요…",
  goal: "색을 골라 내 모서리를 넓히세요. 칸이 많으면 이겨요.",
  fair: "증명된 공평한 판: 최선이면 비겨요.",
  claim(value) {
    if (value === 0) return "최선을 다하면 비겨요.";
    return value > 0 ? `${value}칸 차로 이길 수 있어요.` : `최선을 다해도 ${-value}칸 차로 져요.`;
  },
  unproven: "이 판은 너무 어려워 증명하지 못했어요.",
  took: (name, color, tiles) => `${name}: ${color}, ${tiles}칸 차지.`,
  idle: (moves) => `빈 수가 ${moves}번 더 나오면 끝나요.`,
  yourTurn: "내 차례예요.",
  turnOf: (name) => `${name} 차례예요.`,
  thinking: "컴퓨터 차례예요…",
  sendIt: "친구에게 링크를 보내고, 답장 링크를 여세요.",
  sendFirst: "친구가 먼저 둬요. 링크를 보내 주세요.",
  send: "링크 보내기",
  undo: "되돌리기",
  strength: "컴퓨터의 실력",
  strengths: { easy: "쉬움", medium: "보통", perfect: "완벽" },
  strong: "강함",
} satisfies typeof en;
