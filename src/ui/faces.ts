// Every puzzle's face at once. A game page is handed its own instead, and never imports this.
import { type AnyBoard, erase } from "../core/puzzle.ts";
import { type Scene, sceneOf } from "../core/scene.ts";
import type { Match } from "../player/play/match.ts";
import * as faces from "../puzzles/all-faces.ts";
import type { Face, ModeFace } from "./face.ts";
import { dailyFace } from "./modes/daily.ts";
import { freeFace } from "./modes/free.ts";
import { lessonFace } from "./modes/lesson.ts";
import { levelFace } from "./modes/level.ts";

export const ALL_FACES = Object.values(faces).map(erase<Face>);

const OWN_MODES = ALL_FACES.flatMap(({ modes = [] }) => modes);
const MODE_FACES: ModeFace[] = [...OWN_MODES, dailyFace, freeFace, lessonFace, levelFace];

export const ALL_MODES = MODE_FACES.map(({ mode }) => mode);

export const faceOf = ({ game }: Pick<AnyBoard, "game">): Face =>
  ALL_FACES.find(({ puzzle }) => puzzle.id === game)!;

export const modeFaceOf = (match: Match): ModeFace =>
  MODE_FACES.find(({ mode }) => mode === match.mode)!;

export const sceneAfter = (start: AnyBoard, moves?: readonly number[]): Scene =>
  sceneOf(faceOf(start).puzzle.rules, start, moves);
