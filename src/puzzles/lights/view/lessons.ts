// The lessons, with the styles that only they and the coach need.
import "./ringed.css";

export { LIGHTS_LESSONS } from "../lessons.ts";
