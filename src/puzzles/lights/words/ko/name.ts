export default "라이츠 아웃";
