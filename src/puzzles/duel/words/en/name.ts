export default "Duel";
