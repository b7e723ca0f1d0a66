// One duel in play: moves go in and are saved, the computer answers, and snapshots come out.
import { dayAt } from "../../../core/days.ts";
import type { Scene } from "../../../core/scene.ts";
import type { Standing } from "../../../player/friends/friends.ts";
import { friendsOn } from "../../../player/friends/standings.ts";
import { isInTime } from "../../../player/modes/daily.ts";
import { keep, prune } from "../../../player/play/keeping.ts";
import type { Services } from "../../../player/play/match.ts";
import { type Action, finishOf, nextRun, savedState, stateOf } from "../../../player/play/run.ts";
import { retry } from "../../../ui/retry.ts";
import { type Duel, positionOf } from "../puzzle.ts";
import type { Position } from "../rules.ts";
import { type DuelMatch, isBetweenPeople, scoreOf, turnedOver } from "./match.ts";

export interface Snapshot extends Standing {
  readonly match: DuelMatch;
  readonly scene: Scene<Duel>;
  readonly position: Position;
  /** Whether someone at this device is to move. */
  readonly canMove: boolean;
  /** The first player's, at the start. Absent unless it is proven. */
  readonly value: number | undefined;
  /** False once a search has run out of time: the computer is then not called perfect. */
  readonly isExact: boolean;
}

/** Seconds: to learn whether a board can be proved, and for a move on one that can, or cannot. */
const PROOF_LIMIT = 8;
export const EXACT_LIMIT = 120;
const GUESS_LIMIT = 2;

/** The computer waits so long, so that the two moves are seen apart. */
const REPLY_MS = 450;

export function openSession(
  match: DuelMatch,
  { saves, solver, now }: Services,
  signal: AbortSignal,
  onChange: (snapshot: Snapshot) => void,
) {
  const { id, start, day, opponent, side } = match;
  let value = match.par;
  let isExact = true;
  let proof: Promise<void> | undefined;
  let question: string | undefined;
  let asking = new AbortController();

  /** Read afresh each time, since another tab may have played. */
  function snapshot(): Snapshot {
    const state = savedState(saves, match);
    const scene = state.scene as Scene<Duel>;
    const position = positionOf(scene.board);
    const canMove = !scene.isSolved && (opponent === "device" || position.turn === side);
    const [result, friends] = [saves.get("result", id), friendsOn(saves, id)];
    return { ...state, scene, position, canMove, value, isExact, result, friends, best: undefined };
  }

  function apply(action: Action): void {
    const state = savedState(saves, match);
    const run = nextRun(state, action, dayAt(now()));
    if (run === state.run) return;
    const next = stateOf(match, run);
    keep(saves, next, now());
    if (next.status !== "playing") prune(saves);
  }

  /** The first finish of a daily is the day's result. Its par may be proven later. */
  function record({ run, scene, result }: Snapshot): boolean {
    const par = value === undefined ? undefined : turnedOver(value);
    if (result) return !result.par && !!par && saves.set("result", id, { ...result, par });
    if (!day || !scene.isSolved) return false;
    const [moves, counted] = [scoreOf(start, run.moves), isInTime(day, run, dayAt(now()))];
    saves.set("result", id, { ...finishOf(run), moves, par, counted, at: now() });
    return true;
  }

  async function prove(): Promise<void> {
    if (value !== undefined) return;
    const timeLimit = day ? EXACT_LIMIT : PROOF_LIMIT;
    const answer = await retry(() => solver("solve", start, { signal, timeLimit }));
    if (answer.status === "optimal") value = answer.value;
    else isExact = false;
    publish();
  }

  async function choose(moves: readonly number[], stop: AbortSignal): Promise<number> {
    const options = { moves, signal: stop, seed: `${id} ${moves}` };
    if (opponent === "easy" || opponent === "medium") {
      return (await retry(() => solver(opponent, start, options))).color;
    }
    await proof;
    const timeLimit = isExact || day ? EXACT_LIMIT : GUESS_LIMIT;
    const { color, isProven } = await retry(async () => {
      const answer = await solver("perfect", start, { ...options, timeLimit });
      // The daily's replies are part of its rules, so it waits for the true one.
      return (answer?.isProven || !day) && answer;
    });
    isExact &&= isProven;
    return color;
  }

  async function reply(moves: readonly number[], stop: AbortSignal): Promise<void> {
    const pause = new Promise((resolve) => setTimeout(resolve, REPLY_MS));
    const [move] = await Promise.all([choose(moves, stop), pause]);
    if (stop.aborted) return;
    if (`${snapshot().run.moves}` === `${moves}`) apply({ type: "move", move });
    publish();
  }

  function publish(): void {
    if (signal.aborted) return;
    let current = snapshot();
    if (record(current)) current = snapshot();
    const { run, scene, canMove } = current;
    const asked = canMove || scene.isSolved || isBetweenPeople(match) ? undefined : `${run.moves}`;
    if (asked !== question) {
      question = asked;
      asking.abort();
      asking = new AbortController();
      if (asked !== undefined) reply(run.moves, asking.signal);
    }
    onChange(current);
  }

  signal.addEventListener("abort", () => asking.abort());
  return {
    snapshot,
    reload: publish,
    start(): void {
      proof = prove();
      publish();
    },
    move(move: number): void {
      if (snapshot().canMove) apply({ type: "move", move });
      publish();
    },
    /** Against the computer, its reply goes too. */
    undo(): void {
      apply({ type: "undo" });
      if (!snapshot().canMove) apply({ type: "undo" });
      publish();
    },
    act(type: "restart" | "restore"): void {
      apply({ type });
      publish();
    },
  };
}
