import type en from "../en/result.ts";

export default {
  draw: "비겼어요",
  youWin: (by) => `${by}칸 차로 이겼어요`,
  wins: (name, by) => `${name}, ${by}칸 차 승리`,
  stalled: "양쪽 다 더 차지하지 않았어요.",
  atPar: "파에 딱 맞아요.",
  par: (by) => `파는 ${by}칸 차 승리예요.`,
  rematch: "다시 대결",
  versus: {
    won: (lead, name = "친구") => `${name}보다 ${lead}칸 더 잘했어요.`,
    lost: (lead, name = "친구") => `${name}의 기록이 ${lead}칸 더 좋아요.`,
    tied: (_lead, name = "친구") => `${name}의 기록과 같아요.`,
  },

  reviewing: "수마다 손해를 계산하고 있어요…",
  unproven: "이 게임은 너무 어려워 증명하지 못했어요. 그래프는 없어요.",
  graph: "수마다 최선을 다하면 누가 이기는지",
  start: "시작이에요.",
  move: (number, name, color, cost) =>
    `${number}수 (${name}): ${color}, ${cost ? `${cost}칸 손해` : "최선의 수"}.`,
  value: (name, value) => `여기서 최선이면: ${name} ${value}.`,
  turned: "승부가 갈린 수예요.",
  costliest: "가장 큰 실수예요.",
  flawless: "실수가 없어요. 둔 수가 모두 최선이었어요.",
  retry: (move) => `${move}수부터 다시 두기`,

  turn: (move) => `Fewest 대결: ${move}번째 수, 둘 차례예요.`,
  lastTurn: "Fewest 대결: 우리 게임의 결과를 보세요.",
  links: {
    older: "이 게임의 예전 링크예요. 지금의 게임을 보여 드려요.",
    different:
      "저장된 게임과 수가 다른 링크예요. 저장된 게임은 그대로예요. 끝나지 않은 게임이면 첫 화면에 두 번째 게임으로 있어요.",
  },
  badTurn: (cause) => `이 링크는 둘 수 없어요. ${cause} 저장된 게임은 안전해요.`,
  untrue: (results) => `이 판에서 나올 수 없는 결과 ${results}개는 뺐어요.`,
} satisfies typeof en;
