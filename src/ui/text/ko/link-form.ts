import type en from "../en/link-form.ts";

export default {
  title: "친구의 링크 열기",
  paste: "여기에 붙여 넣으세요",
  open: "열기",
  noLink: "Fewest 판의 링크가 없어요. 메시지를 통째로 복사해 다시 붙여 넣으세요.",
  inApp: "앱을 설치했나요? 앱은 브라우저와 따로 저장하니, 이 링크를 앱의 첫 화면에 붙여 넣으세요.",
  copy: "링크 복사",
  copied: "복사했어요. 이제 앱을 여세요.",
} satisfies typeof en;
