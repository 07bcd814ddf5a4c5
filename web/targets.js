/** The oldest browsers that the page works in. */
export const targets = { chrome: "111", firefox: "115", safari: "16.4" };
