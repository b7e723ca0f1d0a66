import type en from "../en/record.ts";
import play from "./play.ts";

const { number } = play.format;

export default {
  today: {
    waiting: "오늘의 판이 기다리고 있어요.",
    begun: "오늘의 판을 푸는 중이에요.",
    earlier: (day) => `${day}의 판을 푸는 중이에요.`,
    done: (score) => `오늘의 판 완료: ${score}.`,
  },
  streakOf: (days) => `${number(days)}일 연속.`,
  dayTurn: (time) => `내 시간으로 ${time}에 새 하루가 시작돼요.`,
  unfinished: {
    resume: (game) => `${game} 이어 하기`,
    discard: (game) => `${game} 버리기`,
    discarded: "버렸어요.",
    other: "두 번째 게임",
  },

  friends: {
    title: "친구들과의 한 주",
    name: "이름",
    wins: "1등",
    fewest: "가장 적음",
    none: "결과를 공유해 보세요. 돌아오는 링크로 이곳이 채워져요.",
  },

  played: "완료",
  atPar: "파 달성",
  streak: "연속",
  bestStreak: "최장 연속",
  chart: "파보다 더 둔 수",
  barAtPar: "파",

  earlier: "이전 달",
  later: "다음 달",
  month: "달",
  unplayed: "하지 않음",

  exportBackup: "백업 내보내기",
  importBackup: "백업 가져오기",
  imported: "백업을 합쳤어요.",
  nothingNew: "백업을 합쳤어요. 새로운 내용은 없었어요.",
  brought: {
    result: (results) => `일일 기록 ${number(results)}개를 더했어요.`,
    best: (bests) => `최고 기록 ${number(bests)}개를 더하거나 고쳤어요.`,
    run: (games) => `하던 게임 ${number(games)}개가 첫 화면에 있어요.`,
    standings: (boards) => `${number(boards)}판에 친구들의 결과를 더했어요.`,
    pack: (packs) => `꾸러미 ${number(packs)}개를 더했어요.`,
  },
  replaced: (daily, result, best) =>
    `${daily}: 먼저 인정된 백업의 기록(${result})이 그날의 기록이 됐어요. 최고 기록(${best})은 따로 남아요.`,
  backupTooBig: (megabytes) =>
    `파일이 백업 한도인 ${megabytes}MB를 넘어요. 아무것도 바꾸지 않았어요.`,
  backupProblems: {
    damaged: "백업이 손상되었거나 잘렸어요. 아무것도 바꾸지 않았어요.",
    foreign: "Fewest 백업 파일이 아니에요. 아무것도 바꾸지 않았어요.",
    newer: "더 새로운 Fewest의 백업이에요. 새로 고침한 뒤 다시 해 보세요.",
    "not-saved": "이 브라우저에 백업을 다 저장하지 못했어요. 파일을 보관해 두세요.",
  },
} satisfies typeof en;
