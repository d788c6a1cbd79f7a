/** Pixels above a finger at which it carries a ghost. */
const LIFT = 48;

/** Where a finger must be for the ghost that it carries to reach a pixel. */
export const fingerFor = ([x, y]) => [x, y + LIFT];

/** One finger that can stop halfway through a gesture. */
export async function fingerOn(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type) => async (at) => {
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints: at ? [{ x: at[0], y: at[1] }] : [] });
    // Moves are delivered with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  return {
    down: send('touchStart'),
    move: send('touchMove'),
    up: send('touchEnd'),
    cancel: send('touchCancel'),
  };
}
