// A file's bytes as text: UTF-8, or UTF-16 by its mark. What does not decode becomes U+FFFD.
export { legacyHookDecode as decode } from "@exodus/bytes/encoding-browser.js";
