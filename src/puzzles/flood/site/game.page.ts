import { startPuzzlePage } from "../../../site/puzzle-page.ts";
import { classicFace } from "../classic/face.ts";
import { floodFace } from "../view/face.ts";

startPuzzlePage(floodFace, classicFace);
