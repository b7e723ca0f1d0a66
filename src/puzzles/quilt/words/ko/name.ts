export default "퀼트";
