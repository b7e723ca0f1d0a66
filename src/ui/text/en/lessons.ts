/** A course of lessons. */
export default {
  position: (number: number, total: number) => `Lesson ${number} of ${total}`,
  lessons: "Lessons",
  overPar: (moves: number, par: number) => `Solved in ${moves}, but ${par} will do.`,
  tryAgain: "Try again",
  finished: (lesson: string) => `${lesson}, finished`,
  next: "Next lesson",
};
