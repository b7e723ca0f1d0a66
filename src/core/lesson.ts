/** A tiny board that teaches one idea. The goal is always to clear it in par. */
export interface Lesson<B, Id extends string = string> {
  readonly id: Id;
  readonly board: B;
  /** The fewest moves from the position that the lesson opens in: `given` is not counted. */
  readonly par: number;
  /** Moves already made on `board` when the lesson opens. */
  readonly given?: readonly number[];
  /** Moves to show marked on the board, not played. */
  readonly shown?: readonly number[];
  /** Cells to ring until the first move. */
  readonly ringed?: readonly number[];
  /** Whether it teaches what the tutor does. Any other lesson goes without the tutor. */
  readonly hasTutor?: boolean;
  /** Lessons with one name here are a course. Those with none are the first course. */
  readonly course?: string;
}
