/** The oldest browsers that the game is built for. Firefox 126 brought CSS `zoom`, and Safari 16.4 lookbehind in patterns. */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 126, safari: 16.4, ios: 16.4 };
