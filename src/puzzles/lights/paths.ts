export default { game: "lights-out/", daily: "lights-out/" };
