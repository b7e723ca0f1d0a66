// All of a game that can wait until after its first move: hints, the result and friends' standings.
import type { Snapshot } from "../../player/play/session.ts";
import { spoken } from "../dom.ts";
import type { CoachFace, Guidance } from "../face.ts";
import type { Game } from "../play/types.ts";
import { describeOutcome, outcomeOf } from "../result/outcome.ts";
import { createResult } from "../result/result.ts";
import "./coach.css";
import { guidanceOf } from "./hint.ts";

export interface Coach {
  guidance(snapshot: Snapshot): Guidance | undefined;
  showResult(snapshot: Snapshot): void;
}

export function createCoach(game: Game, coachFace: CoachFace): Coach {
  return {
    guidance: (snapshot) =>
      snapshot.status === "playing"
        ? guidanceOf(snapshot, game.face, coachFace)
        : { words: [spoken(describeOutcome(outcomeOf(snapshot, game.modeFace)))] },
    showResult: createResult(game, coachFace),
  };
}
