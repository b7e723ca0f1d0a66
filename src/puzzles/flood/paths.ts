export default { game: "flood-it/", daily: "flood-it/daily/" };
