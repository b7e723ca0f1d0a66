export default "Lights Out";
