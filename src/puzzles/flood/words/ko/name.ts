export default "플러드 잇";
