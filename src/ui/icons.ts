// Stroked paths in a 24×24 box.
export const UNDO = "M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H10";
export const RESTART = "M4 4v5h5M4.5 9A8 8 0 1 1 4 13";
export const PLUS = "M12 5v14M5 12h14";
export const CHECK = "m5 12.5 4.5 4.5L19 7.5";
export const BULB = "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z";
export const STEPS = "M4 20v-5h5v-5h5V5h6";
export const CLOSE = "M6 6l12 12M18 6 6 18";
export const BACK = "m14.5 6-6 6 6 6";
export const FORWARD = "m9.5 6 6 6-6 6";
export const DOWN = "m7 10 5 5 5-5";
export const STAR = "m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z";
export const CHART = "M5 20v-7M12 20V4M19 20V9";
export const SLIDERS = "M4 8h9M19 8h1M4 16h1M11 16h9M16 5v6M8 13v6";
export const SHEET = "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14";
export const PLAY = "M8 5.5v13l10.5-6.5z";
export const FLAME =
  "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2.5 1.5-4 2.5-5 .3 1.5 1 2 1.5 2.5 1-3 1-6 2-9z";
export const PENCIL = "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4";
