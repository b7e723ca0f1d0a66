import type en from "../en/listing.ts";

const margin = (by: number) => (by === 0 ? "무승부" : by > 0 ? `${by}칸 차 승` : `${-by}칸 차 패`);

export default {
  titles: {
    easy: "쉬운 컴퓨터",
    medium: "보통 컴퓨터",
    perfect: "가장 센 컴퓨터",
    device: "둘이서",
    link: "링크로",
  },
  yourTurn: "내 차례",
  theirTurn: "친구 차례",
  margin,
  againstPar: (by, par) => `${margin(by)}, 파 +${par}`,
  proof: "링크는 그 게임이 가능하다는 것만 증명해요. 누가 뒀는지는 알 수 없어요.",
  record: { chart: "파에 모자란 칸 차", best: "최고" },
} satisfies typeof en;
