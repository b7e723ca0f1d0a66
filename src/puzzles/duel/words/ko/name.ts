export default "대결";
