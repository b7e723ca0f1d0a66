import play from "#text/play";
import { signed } from "../../signed.ts";
import type en from "../en/solver.ts";

const result = (value: number) =>
  value === 0 ? "무승부" : `${Math.abs(value)}칸 차 ${value > 0 ? "승" : "패"}`;

export default {
  corners: { 1: "왼쪽 아래", 2: "오른쪽 위" },
  whoseTurn: "누구 차례인가요?",
  tally: (first, second) => `칸 수 ${first} 대 ${second}`,
  verdict: (who, value) => `${who}: ${result(value)}`,
  pick: (best) => `최선일 때의 증명된 결과예요. 고를 색: ${play.format.list(best, "disjunction")}.`,
  over: "게임이 끝났어요.",
  range: (who, least, most) => `${who}: ${signed(least)}~${signed(most)}`,
  searching: "아직 찾고 있어요. 여기까지 증명됐어요.",
  stopped: "탐색이 한도에 닿았어요. 여기까지 증명됐어요.",
  outcomes: "색마다의 결과. 고르면 그 수를 둬요",
  outcome: (least, most) => (least === most ? result(least) : `${signed(least)}~${signed(most)}`),
  best: "최선",
  notLegal: (color) => `${color}: 지금은 둘 수 없어요. 칸을 바꾸려면 ‘칸 고치기’를 누르세요.`,
  undo: "수 되돌리기",
  edit: "칸 고치기",
} satisfies typeof en;
