import type en from "../en/packs.ts";
import play from "./play.ts";

const { number } = play.format;

export default {
  pack: "꾸러미",
  proven: (boards, par) =>
    `${boards}판, 파 합계 ${number(par)}. 이 브라우저가 모든 파를 증명했어요.`,
  unproven: (boards, open) => `${boards}판. ${open}판의 파는 아직 증명하지 못했어요.`,
  share: "꾸러미 공유",
  message: (game, title, boards) => `Fewest ${game} 꾸러미: ${title} (${boards}판)`,

  kept: "내 꾸러미",
  solved: (solved, boards) => `${boards}판 중 ${solved}판 성공`,
  forget: (title) => `${title} 지우기`,
  edit: (title) => `${title} 사본 고치기`,
  forgot: "지웠어요.",

  make: "꾸러미 만들기",
  intro: (boards) => `판을 ${boards}개까지 차례로 담아 링크 하나로 보내세요. 한 장처럼 이어져요.`,
  title: "제목",
  none: "아직 판이 없어요. 위에서 골라 보세요.",
  board: (board) => `${board}번 판`,
  earlier: (board) => `${board}번 판을 앞으로`,
  later: (board) => `${board}번 판을 뒤로`,
  remove: (board) => `${board}번 판 빼기`,
  clear: "새 꾸러미 시작",
  holds: (boards) => `꾸러미에 ${boards}판이 있어요.`,
  source: "고를 곳",
  recent: "최근에 한 게임",
  add: (name) => `${name} 담기`,
  paste: "또는 판이나 링크 붙여 넣기",
  addPasted: "꾸러미에 담기",
  link: "꾸러미 링크",
  play: "해 보기",

  oversized: ({ boards, message }) =>
    `한 꾸러미에 담기에는 너무 많아요. ${boards}판까지, 링크는 ${number(message)}자 메시지에 들어가야 해요.`,
  refusals: {
    damaged: "꾸러미 링크가 잘렸거나 손상됐어요. 다시 받아 보세요. 하던 게임은 그대로예요.",
    newer: "더 새로운 Fewest에서 만든 꾸러미예요. 새로 고침하고 다시 열어 보세요.",
    "other-game": "다른 게임의 것이에요. 그 게임의 단계에서 열어 보세요.",
    empty: "이 꾸러미에는 판이 없어요.",
    forgotten: "이 기기에 없는 꾸러미예요. 공유받은 링크로 열어 주세요.",
  },
  faults: {
    "too-big": "30×30이나 10색을 넘어요",
    solved: "이미 풀려 있어요",
    unsolvable: "풀 수 없어요",
  },
  inPack: (board, fault) => `이 꾸러미는 열 수 없어요. ${board}번 판은 ${fault}.`,
  inPaste: (board, fault) => `아무것도 담지 않았어요. 붙여 넣은 ${board}번째 판은 ${fault}.`,
} satisfies typeof en;
