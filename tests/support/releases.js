import { join } from "node:path";
import { ROOT } from "./server.js";

/** Oldest first. tests/release/README.md says what each folder holds. */
export const RELEASES = ["489e101", "80b2bae"].map((name) => ({ name, folder: join(ROOT, "tests/release", name) }));
