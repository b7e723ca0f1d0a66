import { classicFace } from "../../puzzles/flood/classic/face.ts";
import { floodFace } from "../../puzzles/flood/view/face.ts";
import { startPuzzlePage } from "../puzzle-page.ts";

startPuzzlePage(floodFace, classicFace);
