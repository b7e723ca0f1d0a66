import { lightsFace } from "../../puzzles/lights/view/face.ts";
import { startPuzzlePage } from "../puzzle-page.ts";
import "../styles/diagrams.css";

startPuzzlePage(lightsFace);
