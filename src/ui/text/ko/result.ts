import type en from "../en/result.ts";
import play from "./play.ts";

const { list, number } = play.format;

export default {
  atPar: "파 달성",
  overPar: (over) => `파보다 ${number(over)}수 더`,
  unbeatable: "이보다 짧은 길은 없어요.",
  solved: "성공",
  nothingToDo: "이미 풀려 있는 판이에요.",
  against: (made, par) => `${number(made)}수, 파\u00a0${number(par)}`,
  againstRange: (made, least, most) => `${number(made)}수, 최소는 ${least}수에서 ${most}수 사이`,
  proving: "별은 증명이 끝나면 나와요.",
  hintsUsed: (hints) => `힌트 ${number(hints)}회`,
  restartsUsed: (restarts) => `다시 시작 ${number(restarts)}회`,
  replay: "재도전",
  stars: (stars) => `별 3개 중 ${stars}개`,
  dayResult: (score) => `이날의 기록: ${score}`,
  lookBack: "돌아보기",
  streak: (days) => `연속 ${number(days)}일째`,
  review: "복기",
  tryAgain: "다시 도전",
  share: "공유",
  copied: "복사했어요. 친구에게 붙여 넣어 보내세요.",
  copyByHand: "아래 내용을 복사해 공유하세요",
  milestones: {
    chapter: (name) => `이 장을 끝냈어요: ${name}`,
    perfect: (name) => `이 장을 완벽하게 끝냈어요: ${name}`,
  },

  versus: {
    won: (lead, name = "친구") => `이겼어요! ${name}보다 ${number(lead)}수 짧아요.`,
    lost: (lead, name = "친구") => `${name}의 승리예요. 나보다 ${number(lead)}수 짧아요.`,
    tied: (_lead, name = "친구") => `비겼어요. ${name}의 기록과 같아요.`,
  },
  standings: "순위",
  shareStandings: "순위 공유",
  sends: (names) => `${list(names)}의 이름과 기록을 보내요.`,
  yourself: "나",
  notCounted: "집계 제외",
  toBeat: "이 판을 푼 친구들",
  yourName: "내 이름",
  nameLimit: (characters) => `이름은 선택이고 ${characters}자까지예요.`,
  proof: "링크는 수순이 맞다는 것만 증명하고, 누가 두었는지는 증명하지 못해요.",
  watch: (name) => `내 게임과 나란히 보기: ${name}`,
  remove: (name) => `${name} 빼기`,
  showRemoved: (friends) => `뺀 친구 ${friends}명 되살리기`,
  lost: (lost, sent) =>
    `링크가 잘렸거나 손상되어 기록 ${sent}개 중 ${lost}개가 오지 못했어요. 다시 보내 달라고 하세요.`,
  losing: (results) => `이 판을 풀지 못하는 기록 ${results}개는 뺐어요.`,

  replayTitle: "나란히 보기",
  you: "나",
  start: "시작",
  move: "수",
  previous: "이전 수",
  next: "다음 수",
} satisfies typeof en;
