/** The prose of its pages. The guide is HTML. */
export default {
  blurb: "Recolor any region, until one color is left.",
  daily: "A new Quilt every day: flood from any tile, with a proven par, exact hints and a review.",

  guide: (regions: number, colors: number) => `
<h2>How to play</h2>
<p>Pick a color, then touch any region. It takes that color, and joins its neighbors of that color. Make the whole board one color. A board with a frame must end in the frame’s color.</p>
<p>You earn three stars at par, two within two moves of it, and one for finishing. The daily opens at midnight in Korea.</p>
<table>
<tr><th>Key<th>Action
<tr><td><kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> …<td>Pick that color
<tr><td><kbd>←</kbd> <kbd>→</kbd><td>Go through the regions, in reading order
<tr><td><kbd>↑</kbd> <kbd>↓</kbd><td>Go to the nearest region above or below
<tr><td><kbd>Space</kbd> <kbd>Enter</kbd><td>Give the region your color
<tr><td><kbd>H</kbd><td>Hint
<tr><td><kbd>Z</kbd> <kbd>Backspace</kbd><td>Undo
<tr><td><kbd>Esc</kbd> twice<td>Hide behind a spreadsheet, or come back
</table>
<h2>Ways to save a move</h2>
<ul>
<li><b>Find the middle.</b> Start where the farthest region is nearest, counting borders and not tiles.
<li><b>Count the colors.</b> All but one must go, and a color can go only when it is one region.
<li><b>Look elsewhere.</b> A move away from your large region can join things that it would take in one by one.
</ul>
<h2>How the numbers were proved</h2>
<p>An exact search works out which areas can be given one color in one move, then in two, and so on, until one covers the board. It calls a number par only when it has ruled out everything shorter. Until then it shows a range.</p>
<h2>Questions</h2>
<details><summary>How is this different from Flood It?</summary><p>In Flood It you always recolor the same area. Here each move may recolor any region, so where you play matters as much as the color.</p></details>
<details><summary>Do corners count?</summary><p>No. Tiles join along an edge, never at a corner.</p></details>
<details><summary>What about gaps?</summary><p>A gap joins nothing. Parts that it cuts off must still all end in the same color.</p></details>
<details><summary>Can it solve a board from another game?</summary><p>Yes. The solver takes a screenshot, or a board that you paint, in squares, triangles or hexagons, with up to ${regions} regions and ${colors} colors.</p></details>
<details><summary>Where do the rules come from?</summary><p>This is Free-Flood-It, from Clifford, Jalsenius, Montanaro and Sach, <cite>The Complexity of Flood Filling Games</cite>. KAMI and Overflowing Palette play the same way. The boards here are our own.</p></details>`,
};
