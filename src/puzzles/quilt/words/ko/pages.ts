import type en from "../en/pages.ts";

export default {
  blurb: "어느 조각이든 바꿔서 한 가지 색으로.",
  daily: "날마다 새로운 퀼트. 어느 칸에서든 색을 펼쳐요. 증명된 파, 정확한 힌트, 복기가 함께해요.",

  guide: (regions, colors) => `
<h2>게임 방법</h2>
<p>색을 고른 뒤 아무 조각이나 누르세요. 조각이 그 색으로 바뀌며 같은 색인 이웃과 합쳐져요. 판 전체를 한 가지 색으로 만드세요. 테두리가 있는 판은 테두리의 색으로 끝내야 해요. 버튼의 글자는 색의 영어 이름 첫 글자예요.</p>
<p>파면 별 셋, 두 수 이내면 별 둘, 끝내기만 해도 별 하나예요. 오늘의 판은 한국 시간 자정에 열려요.</p>
<table>
<tr><th>키<th>동작
<tr><td><kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> …<td>그 색 고르기
<tr><td><kbd>←</kbd> <kbd>→</kbd><td>읽는 순서대로 조각 옮겨 가기
<tr><td><kbd>↑</kbd> <kbd>↓</kbd><td>위나 아래의 가장 가까운 조각으로 가기
<tr><td><kbd>Space</kbd> <kbd>Enter</kbd><td>조각을 고른 색으로 바꾸기
<tr><td><kbd>H</kbd><td>힌트
<tr><td><kbd>Z</kbd> <kbd>Backspace</kbd><td>되돌리기
<tr><td><kbd>Esc</kbd> 두 번<td>스프레드시트로 가리거나 돌아오기
</table>
<h2>한 수 줄이는 법</h2>
<ul>
<li><b>가운데를 찾으세요.</b> 칸이 아니라 경계의 수로 셀 때, 가장 먼 조각이 가장 가까운 곳에서 시작해요.
<li><b>색을 세어 보세요.</b> 하나만 남기고 모두 없애야 하고, 색은 한 조각일 때만 없앨 수 있어요.
<li><b>다른 곳도 보세요.</b> 큰 조각에서 떨어진 한 수가, 하나씩 흡수해야 할 조각들을 미리 합쳐 줘요.
</ul>
<h2>숫자를 증명한 방법</h2>
<p>정확한 탐색이 한 수로, 두 수로, 차례로 한 색이 될 수 있는 범위를 구해 판 전체를 덮을 때까지 넓혀요. 더 짧은 풀이가 없음을 확인한 뒤에만 파라고 부르고, 그 전에는 범위로 보여 줘요.</p>
<h2>자주 묻는 질문</h2>
<details><summary>플러드 잇과 무엇이 다른가요?</summary><p>플러드 잇에서는 늘 같은 영역의 색을 바꿔요. 여기서는 매번 어느 조각이든 바꿀 수 있어서, 색만큼 자리도 중요해요.</p></details>
<details><summary>꼭짓점으로도 이어지나요?</summary><p>아니요. 칸은 변으로만 이어져요.</p></details>
<details><summary>빈자리는 어떻게 되나요?</summary><p>빈자리는 아무것도 잇지 않아요. 떨어진 부분들도 모두 같은 색으로 끝나야 해요.</p></details>
<details><summary>다른 게임의 판도 풀 수 있나요?</summary><p>네. 풀이기에 스크린샷을 주거나 판을 칠해 보세요. 사각형, 삼각형, 육각형 판을 ${regions}조각, ${colors}색까지 풀어요.</p></details>
<details><summary>규칙은 어디에서 왔나요?</summary><p>Clifford, Jalsenius, Montanaro, Sach의 <cite lang="en">The Complexity of Flood Filling Games</cite>에 나오는 Free-Flood-It이에요. KAMI와 Overflowing Palette도 같은 규칙이에요. 이곳의 판은 직접 만들었어요.</p></details>`,
} satisfies typeof en;
