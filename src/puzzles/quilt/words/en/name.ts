export default "Quilt";
