/** Each chapter's name, and its idea: on the map, and under the board until the first move. */
export default {
  "The center": ["The center", "Pick a color, then touch a region. Start in the middle."],
};
