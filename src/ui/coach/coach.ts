// All of a game that can wait until after its first move: hints, the result and friends' standings.
import type { Snapshot } from "../../player/play/session.ts";
import { spoken } from "../dom.ts";
import type { CoachFace, Counsel } from "../face.ts";
import type { Game } from "../play/game.ts";
import { describeOutcome, outcomeOf } from "../result/outcome.ts";
import { createResult } from "../result/result.ts";
import "./coach.css";
import { counselOf } from "./hint.ts";

export interface Coach {
  counsel(snapshot: Snapshot): Counsel | undefined;
  showResult(snapshot: Snapshot): void;
}

export function createCoach(game: Game, coachFace: CoachFace): Coach {
  return {
    counsel: (snapshot) =>
      snapshot.status === "playing"
        ? counselOf(snapshot, game.face, coachFace)
        : { words: [spoken(describeOutcome(outcomeOf(snapshot, game.modeFace)))] },
    showResult: createResult(game, coachFace),
  };
}
