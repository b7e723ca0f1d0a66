import { named, zeros } from "../named.ts";

const FLOORS = {
  shroud3: zeros(3, 3),
  shroud4: zeros(4, 4),
  shroud5: zeros(5, 5),
  shroud6: zeros(6, 6),
  circle: "00000000/;tiles=ring",
  monastery: zeros(5, 4),
  chaos: "0_0_0/0_0_0/00000",
};

export default named({
  group: "games",
  keywords:
    "ddo dungeons and dragons floor tiles monastery of the scorpion total chaos circle 던전 앤 드래곤",
  choices: { room: ["shroud3", "shroud4", "shroud5", "shroud6", "circle", "monastery", "chaos"] },
  setup: ({ room }) => ({
    blank: `${FLOORS[room]};on`,
    skin: room === "circle" ? "floorRing" : "floor",
    asks: room === "monastery" ? "holes" : undefined,
  }),
  example: "1111/1110/0001/1111;on",
  en: {
    game: "Dungeons &amp; Dragons Online",
    puzzle: "Shroud and other floors",
    title: "DDO Shroud, Monastery and Total Chaos puzzle solver",
    description:
      "Solve the floor puzzles of the Shroud, the Monastery of the Scorpion and Total Chaos in Dungeons &amp; Dragons Online.",
    rules: [
      "Stepping on a tile flips it and the tiles that share a side with it. Light them all to finish. The Shroud has squares from three to five tiles wide, and a circle of eight.",
      "The floor in the Monastery of the Scorpion is four rows of five, and may have tiles missing: mark those under Gaps. The floor in Total Chaos is a W of eleven.",
    ],
    labels: {
      room: "Room",
      shroud3: "Shroud, 3×3",
      shroud4: "Shroud, 4×4",
      shroud5: "Shroud, 5×5",
      shroud6: "6×6",
      circle: "Shroud, circle",
      monastery: "Monastery of the Scorpion",
      chaos: "Total Chaos",
    },
  },
  ko: {
    game: "던전 앤 드래곤 온라인",
    puzzle: "슈라우드 등 바닥 퍼즐",
    title: "DDO 슈라우드, 수도원, 토탈 카오스 퍼즐 풀이기",
    description: "던전 앤 드래곤 온라인의 슈라우드, 전갈 수도원, 토탈 카오스 바닥 퍼즐을 풀어요.",
    rules: [
      "타일을 밟으면 그 타일과 변이 맞닿은 타일이 뒤집히고, 모두 켜면 끝나요. 슈라우드에는 3×3부터 5×5까지의 정사각형과 여덟 칸짜리 원이 있어요.",
      "전갈 수도원의 바닥은 다섯 칸씩 네 줄이고, 빠진 타일은 ‘빈칸’에서 표시해요. 토탈 카오스의 바닥은 열한 칸짜리 W 모양이에요.",
    ],
    labels: {
      room: "방",
      shroud3: "슈라우드 3×3",
      shroud4: "슈라우드 4×4",
      shroud5: "슈라우드 5×5",
      shroud6: "6×6",
      circle: "슈라우드 원형",
      monastery: "전갈 수도원",
      chaos: "토탈 카오스",
    },
  },
});
