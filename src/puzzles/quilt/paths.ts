export default { game: "quilt/", daily: "quilt/" };
