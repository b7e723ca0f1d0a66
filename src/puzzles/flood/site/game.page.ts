import { startPuzzlePage } from "../../../site/puzzle-page.ts";
import { floodFace } from "../view/face.ts";

startPuzzlePage(floodFace);
