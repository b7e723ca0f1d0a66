export default "Flood It";
