/**
 * The page and its worker are one script, so that the file holds the library once. Only the half
 * that is asked for here is ever run.
 */
void ("document" in globalThis ? import("./main") : import("./lab/worker"));
