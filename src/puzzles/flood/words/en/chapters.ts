/** Each chapter's name, and its idea: on the map, and under the board until the first move. */
export default {
  "First drops": ["First drops", "Pick colors to grow the outlined area until it fills the board."],
  "The bait": ["The bait", "The color that takes the most tiles is not the one to start with."],
  "Last of its kind": [
    "Last of its kind",
    "When one move takes the last tiles of a color, it is never wasted.",
  ],
  "The far shore": [
    "The far shore",
    "Head for the farthest tile. The near ones join in along the way.",
  ],
  Springs: ["Springs", "The flood can start anywhere. Keep every side of it moving."],
  Silhouettes: ["Silhouettes", "Gaps are walls. Flood the shape, out to its very tips."],
  Corridors: ["Corridors", "Every corridor must be walked. Move down several at once."],
  Rings: ["Rings", "The flood goes both ways round. Choose where the two will meet."],
  Rooms: ["Rooms", "A room waits until its door is taken. Open the doors early."],
  Mosaics: ["Mosaics", "The pattern repeats, but you start in only one of its corners."],
  "Full palette": [
    "Full palette",
    "Each color costs a move at least. Come back to as few as you can.",
  ],
  "The one way": ["The one way", "For the first four moves, only one color keeps par."],
};
