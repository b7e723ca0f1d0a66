export default { game: "duel/", daily: "duel/", isLast: true };
