import { startPuzzlePage } from "../../../site/puzzle-page.ts";
import { quiltFace } from "../view/face.ts";

startPuzzlePage(quiltFace);
