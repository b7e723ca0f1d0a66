/** The solvers for other games with Quilt's rules. The prose is HTML. */
export default {
  games: {
    kami: {
      heading: "KAMI",
      subheading: "Paper squares",
      title: "KAMI solver",
      description:
        "Give a screenshot of a KAMI puzzle, and get the fewest moves, each as a spot on your own picture.",
      advice:
        "The grid is 10 by 16 squares, upright or on its side. The paper is unevenly lit, so check that no color has been read as two.",
    },
    "kami-2": {
      heading: "KAMI 2",
      subheading: "Paper triangles",
      title: "KAMI 2 solver",
      description:
        "Give a screenshot of a KAMI 2 puzzle, and get the fewest moves, each as a spot on your own picture.",
      advice:
        "The grid is 10 columns of 29 triangles, of which the top and bottom ones are halves. Leave the bar of colors in the screenshot. Where the background shows, the board has a gap.",
    },
    "overflowing-palette": {
      heading: "Wuthering Waves",
      subheading: "Overflowing Palette",
      title: "Overflowing Palette solver for Wuthering Waves",
      description:
        "Give a screenshot of an Overflowing Palette puzzle, choose its target color, and get the fewest steps.",
      advice:
        "The grid is 10 by 8. The game asks for one color, and that is not read from a screenshot: choose it, and the answer follows. Change it under <b>Must end in</b>.",
    },
  },
  prose: (advice: string) => `
<h2>How to use it</h2>
<ol>
<li>Give a screenshot of the puzzle, or press Clear and paint it.
<li>Check the board against your picture, and correct any tile with a tap.
<li>Step through the moves. In the game, pick the spot’s color and touch the spot.
</ol>
<p>${advice}</p>
<h2>Is it really the fewest?</h2>
<p>When the answer says so, an exact search has ruled out everything shorter, with moves in any place and any order. On the very hardest boards it shows the best solution so far, and a range.</p>
<p>For more boards with these rules, play <a href="~/quilt/">Quilt</a>.</p>`,
};
