import play from "#text/play";
import type en from "../en/play.ts";

const { list } = play.format;

export default {
  undo: "되돌리기",
  goal: (color) =>
    color
      ? `색을 고른 뒤 조각을 누르세요. 목표 색: ${color}.`
      : "색을 고른 뒤 조각을 눌러, 판을 한 가지 색으로 만드세요.",
  endIn: "목표 색",
  goalColor: "목표 색",
  move: (color, place) => `${place}에 ${color}`,
  joined: (move, joined) => `${move}, ${joined}조각 합침.`,
  left: (left) => `${left}조각 남음.`,
  picked: (color) => `${color} 선택.`,
  already: (color) => `이미 ${color} 조각이에요. 다른 색을 고르세요.`,
  region: (color, tiles, place) => `${color}, ${tiles}칸, ${place}`,
  touches: (counts) =>
    `이웃 ${list(counts.map(([color, number]) => `${color} ${number}조각`)) || "없음"}`,
} satisfies typeof en;
