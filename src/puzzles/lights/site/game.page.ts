import { startPuzzlePage } from "../../../site/puzzle-page.ts";
import { lightsFace } from "../view/face.ts";
import "./diagrams.css";

startPuzzlePage(lightsFace);
