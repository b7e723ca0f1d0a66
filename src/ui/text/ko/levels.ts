import type en from "../en/levels.ts";
import play from "./play.ts";

const { number } = play.format;

export default {
  tab: "단계",
  title: (game) => `${game} 단계`,
  description: (game) => `장마다 요령 하나씩 익히는 ${game} 단계들. 모두 증명된 파가 있어요.`,

  level: (level) => `${level}단계`,
  chapter: (chapter) => `${chapter}장`,
  lesson: (method) => `수업: ${method}`,
  featured: "찍지 않고 풀기",
  aboutFeatured: "첫 수부터 마지막 수까지 추리로 풀리는 장들이에요. 언제든 시작하세요.",
  goTo: (level) => `${level}단계로 가기`,
  skip: "건너뛰기",
  skipTo: (level) => `${level}단계로 건너뛰기`,
  toMap: "지도로 돌아가기",
  noHints: "힌트 없이",
  packs: "꾸러미",
  untitled: "꾸러미",
  inPack: (title, level) => `${title} ${level}단계`,

  begin: "1단계 시작",
  resume: (level) => `${level}단계 이어 하기`,
  improve: (level) => `${level}단계 재도전`,
  perfect: "모든 단계를 파로 풀었어요. 이보다 잘할 수는 없어요.",
  starsOf: (earned, most) => `별 ${number(most)}개 중 ${number(earned)}개`,
  par: (par) => `파\u00a0${par}`,
  withHints: "힌트 사용",
  scoring: "파로 풀면 별 셋, 두 수 안쪽이면 별 둘이에요. 모든 단계가 열려 있어요.",
  noSuchLevel: (last) => `없는 단계예요. 1단계부터 ${last}단계까지 있어요.`,
} satisfies typeof en;
