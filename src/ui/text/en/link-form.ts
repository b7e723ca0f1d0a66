/** Opening a friend's link inside the installed app. */
export default {
  title: "Open a friend’s link",
  paste: "Paste it here",
  open: "Open",
  noLink: "There is no link to a Fewest board in this. Copy the whole message, and paste it again.",
  inApp:
    "Installed the app? It saves apart from this browser, so paste this link on its home page.",
  copy: "Copy the link",
  copied: "Copied. Now open the app.",
};
