// Few browsers need these styles, so they load together, and only there.
import "./forced-dark.css";

import.meta.glob("../../puzzles/*/view/forced-dark.css", { eager: true });
