import "./coach.css";

export { hint } from "./hint.ts";
export { review } from "./review.ts";
export { tutor } from "./tutor.ts";
