import play from "#text/play";
import type en from "../en/pages.ts";

const { number } = play.format;

export default {
  blurb: "판 전체를 한 가지 색으로.",
  classic: "5×5 판을 증명된 최소인 8수 만에 채워 보세요. 무료이고 계정도 필요 없어요.",
  daily: "날마다 새로운 플러드 잇. 증명된 파, 정확한 힌트, 복기가 함께해요.",

  guide: ({ limit, points, states, sequences, routes }) => `
<h2>게임 방법</h2>
<p>테두리 친 곳이 내 영역이고, 왼쪽 위 모서리에서 시작해요. 버튼이나 칸을 눌러 색을 고르면 영역이 그 색으로 바뀌며 맞닿은 같은 색 칸을 모두 흡수해요. 판 전체를 한 가지 색으로 만드세요. 버튼의 글자는 색의 영어 이름 첫 글자예요.</p>
<p><b>클래식</b>은 언제나 같은 판이에요. ${limit}수 안에 채우고 ‘판 확인’을 누르면 ${number(points)}점이에요. ${limit}수 이상 둔 뒤 확인에 실패하면 실수이고, 두 번째 실수에는 다시 시작할 때까지 판이 막혀요.</p>
<p><b>오늘의 판</b>과 <b>자유 플레이</b>는 다 채우면 저절로 끝나요. 파면 별 셋, 두 수 이내면 별 둘, 끝내기만 해도 별 하나예요. 오늘의 판은 한국 시간 자정에 열리고, 월요일 8×8에서 일요일 14×14까지 커져요.</p>
<table>
<tr><th>키<th>동작
<tr><td><kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> …<td>그 색 고르기
<tr><td>방향키와 <kbd>Space</kbd><td>색으로 옮겨 가서 고르기
<tr><td><kbd>Backspace</kbd> <kbd>Delete</kbd><td>색 되돌리기
<tr><td><kbd>Enter</kbd><td>판 확인(클래식), 또는 결과로 이동
<tr><td><kbd>H</kbd> <kbd>Z</kbd><td>힌트와 되돌리기(클래식 제외)
<tr><td><kbd>Esc</kbd> 두 번<td>스프레드시트로 가리거나 돌아오기
</table>
<h2>숫자를 증명한 방법</h2>
<p>클래식은 너비 우선 탐색으로 도달할 수 있는 판 ${number(states)}개를 모두 살폈고, 한 가지 색인 판은 ${limit}수에서 처음 나와요. 별도의 프로그램이 그 길이의 수순 ${number(sequences)}가지를 모두 두어 보았고, 그중 ${routes.length}가지가 성공해요.</p>
<p>다른 판은 브라우저 안에서 정확한 탐색을 돌려요. 더 짧은 풀이가 없음을 확인한 뒤에만 파라고 부르고, 그 전에는 범위로 보여 줘요.</p>
<h2>자주 묻는 질문</h2>
<details><summary>영역은 어떻게 넓어지나요?</summary><p>맞닿은 새 색의 칸을 흡수하고, 그 칸에 맞닿은 같은 색 칸도 이어서 흡수해요. 아무것도 얻지 못하는 수도 둘 수 있고, 한 수로 쳐요.</p></details>
<details><summary>대각선도 이어지나요?</summary><p>아니요. 칸은 변으로만 이어지고 꼭짓점으로는 이어지지 않아요.</p></details>
<details><summary>클래식의 최소는 왜 ${limit}수인가요?</summary><p>더 적은 수로 만들 수 있는 판을 모두 살펴도 한 가지 색인 판이 없기 때문이에요. 게임은 정답 목록 없이 판만 보고 판정해요.</p>
<details><summary>스포일러: 성공하는 수순 보기</summary><ul>${routes.map((route) => `<li>${route}`).join("")}</ul></details></details>
<details><summary>일찍 확인하면 손해인가요?</summary><p>아니요. ${limit}수 전에는 몇 번을 확인해도 미완성이라고만 알려 줘요.</p></details>
<details><summary>${number(points)}점은 나에 대해 무엇을 말해 주나요?</summary><p>아무것도요. 이것은 놀이예요. 이 판을 최소 수로 풀었다는 뜻일 뿐, 사람의 어떤 능력도 재지 않아요.</p></details>
<details><summary>규칙은 어디에서 왔나요?</summary><p>일반 규칙은 Clifford, Jalsenius, Montanaro, Sach의 <cite lang="en">The Complexity of Flood Filling Games</cite>와 Simon Tatham의 Flood를 따라요. 클래식 판과 그 규칙은 Lizely가 만들었어요.</p></details>`,
} satisfies typeof en;
