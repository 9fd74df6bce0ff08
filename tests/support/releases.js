import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** The folders of tests/release, whose README says what is in them. */
export const RELEASES = readdirSync(join(ROOT, "tests/release"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({ name, folder: join(ROOT, "tests/release", name) }));
