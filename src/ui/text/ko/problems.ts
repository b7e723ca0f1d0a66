import type { Size } from "../../../core/grid.ts";
import { sentenceIn } from "../../../puzzles/messages.ts";
import { gameName } from "../../../puzzles/names.ts";
import type { SHARED_WORDS, Skip } from "../../../reading/words.ts";
import type en from "../en/problems.ts";

const sized = ({ width, height }: Size) => `${width}×${height}`;
const COPY_ID =
  'PC에서는 Game > Specific의 ID를, 웹에서는 "by game ID" 링크를 복사하세요. ' +
  "Android에서는 Share로 받은 파일을 주세요.";
const SKIPS: Record<Skip["what"], string> = {
  title: "제목으로",
  comment: "주석으로",
  size: "크기로",
  count: "판의 개수로",
  start: "왼쪽 위 시작 칸으로",
  labels: "행이나 열의 이름으로",
  margin: "행 앞의 표시로",
  border: "테두리로",
  end: "끝맺는 줄로",
  field: "다른 데이터로",
};

const SHARED: typeof SHARED_WORDS = {
  empty: () => "판을 찾지 못했어요.",
  "not-text": () => "텍스트 파일이 아니에요. UTF-8 텍스트나 CSV로 저장하세요.",
  "not-utf8": () => "읽을 수 없는 인코딩이에요. UTF-8로 저장해 주세요.",
  "stray-line": ({ text }) => `"${text}" 줄은 판의 행도 제목도 아니에요. 고치거나 지워 주세요.`,
  setting: ({ text }) =>
    `"${text}" 부분은 크기, 시작 칸, 규칙 같은데, 이 형식으로는 읽지 않아요. ` +
    "지우고, 옵션이나 판 텍스트로 정해 주세요.",
  coordinates: () => "좌표 목록이에요. 한 줄에 한 행씩 판 전체를 써 주세요.",
  "several-boards": ({ count }) => `판이 ${count}개 들어 있어요. 하나만 주세요.`,
  "one-or-several": ({ count }) =>
    `판이 하나인지 ${count}개인지 알 수 없어요. 판마다 위에 크기를 쓰거나, ` +
    "행을 / 기호로 이어 한 줄에 한 판씩 써 주세요.",
  "count-mismatch": ({ count, found }) => `판이 ${count}개라고 적혀 있는데 ${found}개가 있어요.`,
  "bad-field": ({ field }) => `"${field}" 값의 형식이 틀렸거나 이 판과 맞지 않아요.`,
  "too-long": ({ megabytes }) => `텍스트가 판 하나의 한도인 ${megabytes} MB를 넘어요.`,
  "too-large": ({ side }) => `판이 한도인 ${side}×${side} 크기를 넘어요.`,
  "too-many-colors": ({ found, limit }) => `색이 ${found}가지예요. 한도는 ${limit}가지예요.`,
  ragged: ({ row, found, expected }) => `${row}행은 ${found}칸인데 다른 행은 ${expected}칸이에요.`,
  "not-square": ({ found }) => `${found}칸으로는 정사각형이 안 돼요. 행 사이에 / 기호를 넣으세요.`,
  "bad-cell": ({ symbol }) => `"${symbol}" 기호는 이 판의 칸이 될 수 없어요.`,
  "blank-cell": () => "빈 칸이 있어요. 모든 칸에 기호를 넣으세요.",
  "bad-list": () => "행의 목록이 아니에요. [[0, 1], [1, 0]]처럼 쓰세요.",
  "bad-tiling": ({ name }) =>
    `"${name}" 모양은 없어요. squares, triangles, hexagons, ring 중에서 골라 주세요.`,
  "bad-ring": () => "고리는 세 칸 이상으로 된 한 줄이어야 해요.",
  "bad-suffix": ({ suffix }) => `";${suffix}" 부분이 이 판에 맞지 않아요.`,
  "header-mismatch": ({ size }) => `${sized(size)} 판의 크기로 보이지만 아래 칸들과 맞지 않아요.`,
  "header-or-row": ({ asHeader, asRow }) =>
    `${sized(asHeader)} 판의 머리글일 수도, ${sized(asRow)} 판의 첫 행일 수도 있어요. ` +
    "머리글을 지우거나, 모든 행을 / 기호로 이어 한 줄에 쓰세요.",
  "labels-or-cells": ({ asHeader, asRow }) =>
    `첫 열이 ${sized(asHeader)} 판의 행 번호일 수도, ${sized(asRow)} 판의 일부일 수도 있어요. ` +
    "번호를 지우거나, 띄어쓰기 없이 행을 / 기호로 이어 써 주세요.",
  "unclear-case": ({ symbols }) =>
    `${symbols.join(", ")}: 한 색인지 두 색인지 알 수 없어요. 대소문자를 통일하고 색마다 다른 글자를 쓰세요.`,
  lookalike: ({ symbols: [rare, other] }) =>
    `"${rare}": "${other}"의 오타인지 다른 색인지 알 수 없어요. 고치거나, 덜 비슷한 기호를 써 주세요.`,
  "damaged-link": () => "링크가 손상되었거나 잘렸어요. 다시 보내 달라고 하세요.",
  "newer-link": () => "더 새로운 Fewest의 링크예요.",
  "oversized-link": () => "링크에 담긴 결과나 수가 Fewest가 보내는 것보다 많아요.",
  "oversized-pack": ({ boards, characters }) =>
    `팩이 한도인 판 ${boards}개 또는 ${characters}자를 넘어요.`,
  "bad-save": () => "저장 파일이 손상되었거나 잘렸어요. 게임을 다시 저장해 주세요.",
  "other-save": ({ name }) => `"${name}" 게임의 저장 파일이라 읽을 수 없어요.`,
  "wrong-game": ({ game }) => `이것은 ${gameName(game)} 판이에요.`,
  "bad-link": () => "이 링크에는 판이 없어요. 판이나 게임 ID를 붙여 넣으세요.",
  "bad-id": () => `게임 ID가 손상되었어요. ${COPY_ID}`,
  "id-length": ({ part, expected, found }) =>
    `이 ID의 ${part === "grid" ? "격자" : "행렬"} 부분은 ${expected}자리여야 하는데 ${found}자리예요.`,
  "seed-id": () => `판이 아니라 난수 시드예요. ${COPY_ID}`,
  "no-id": () => `판이 담긴 게임 ID가 아니에요. ${COPY_ID}`,
  joined: () => "빈 줄 위아래의 행을 한 판으로 읽었어요.",
  "counting-row": () => "이 줄은 열 번호가 아니라 판의 행으로 읽었어요.",
  "moves-ignored": () => "처음 판을 읽었어요. 함께 저장된 수는 두지 않았어요.",
  skipped: ({ what, text, more }) =>
    `"${text}"${more ? ` 외 ${more}곳` : " 부분"}은 ${SKIPS[what]} 보고 건너뛰었어요.`,
};

export default {
  describe(message) {
    const { line, column } = message;
    const place = line ? `${line}번째 줄${column ? ` ${column}번째 글자` : ""}: ` : "";
    return place + sentenceIn(SHARED, message);
  },
  link: {
    damaged: "링크가 손상되었거나 잘렸어요. 다시 보내 달라고 하세요. 저장된 게임은 그대로예요.",
    oversized: "링크가 한도인 1 MB, 결과 50개 또는 2,000수를 넘어요. 저장된 게임은 그대로예요.",
    newer: "더 새로운 Fewest의 링크예요. 새로 고침한 뒤 다시 열어 보세요.",
    future: "그날의 판은 아직 열리지 않았어요.",
    badBoard: (cause) => `판을 읽을 수 없어요. ${cause}`,
    unsolvable: "풀 수 없는 판이에요.",
    "too-big": "30×30 또는 10색을 넘는 판은 풀이기 페이지에서만 볼 수 있어요.",
    seeWhy: "이유 보기",
  },
} satisfies typeof en;
