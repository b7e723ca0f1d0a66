/** Each chapter's name, and its idea: on the map, and under the board until the first move. */
export default {
  "The center": ["The center", "Pick a color, then touch a region. Start near the middle."],
  Stripes: ["Stripes", "A long stripe touches many regions. Let it gather them up."],
  "Two places": [
    "Two places",
    "One region cannot make par here. Play in two places, then join them.",
  ],
  Islands: ["Islands", "No color crosses a gap. Choose the one that every island will end in."],
  "The last color": [
    "The last color",
    "The board must end in its goal color. Save that one for last.",
  ],
  Honeycomb: ["Honeycomb", "A hexagon has six neighbors. One ring can take in many petals."],
  Stars: ["Stars", "Triangles join along their sides. Points that touch do not count."],
  "Tumbling blocks": [
    "Tumbling blocks",
    "The cubes are flat cloth. Look at which faces touch, not at how they stack.",
  ],
};
