/** The list of named solvers, and the frame of their pages. */
export default {
  title: "Solvers for puzzles in other games",
  description:
    "Stuck on a lock, a ring of cubes or a grid of lights? Find your game, copy what you see, and get the shortest solution, step by step.",
  heading: "Stuck in another game?",
  pitch: "Find your puzzle, copy what you see, and follow the shortest solution.",
  invitation: "Locks, cubes, dials and more",
  search: "Search by game or puzzle",
  idleWords: /\b(solvers?|puzzles?|the)\b/gi,
  found: (count: number): string =>
    count
      ? `${count} found.`
      : "Nothing by that name. Try what it looks like: levers, dials, tiles.",
  groups: { games: "Video games", toys: "Toys and classics", general: "In any game" },
  notHere: "Not here? Draw any board",
  all: "All solvers",
  unofficial: (puzzle: string) => `${puzzle} · unofficial`,
  disclaimer:
    "Unofficial: the names belong to their owners, who have no part in this, and the drawings are our own. The rules come from public guides, and have not been tried in the games themselves.",
};
