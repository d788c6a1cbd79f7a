/**
 * Runs in the page before the game. Software WebGL is too slow for 60 frames a second, so the page is told that each
 * frame took a 60th. Its timers go by that clock too, so that the HUD's refresh, the autosave and the work between
 * frames are timed, each as often as it would run.
 *
 * `runFrames(count, finish)` gives the script time of each of so many frames, with `finish` run at the end of each.
 * After its first call the page has no other frames, so that two pages can take turns.
 */
export function installFrameClock(): void {
  const [request, realNow] = [requestAnimationFrame.bind(window), performance.now.bind(performance)];
  const [waiting, intervals] = [[], []];
  let [clock, start] = [0, 0];
  let isFree = true;
  performance.now = () => clock + realNow() - start;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.cancelAnimationFrame = () => {};
  window.setInterval = (callback, ms) => intervals.push({ callback, ms, due: clock + ms });
  window.clearInterval = (id) => Object.assign(intervals[id - 1] ?? {}, { due: Infinity });
  // Numbered far above the browser's own, which serve until `runFrames` is first called.
  const [timeouts, later, forget] = [new Map(), setTimeout.bind(window), clearTimeout.bind(window)];
  let lastTimeout = 1e9;
  window.setTimeout = (callback, ms = 0) => {
    const hold = (id, due) => timeouts.set(id, { callback, due });
    if (!isFree) return hold(++lastTimeout, performance.now() + ms) && lastTimeout;
    const id = later(() => (isFree ? callback() : hold(id, clock)), ms);
    return id;
  };
  window.clearTimeout = (id) => timeouts.delete(id) || forget(id);
  const frame = (finish) =>
    new Promise((resolve) => {
      request(() => {
        [clock, start] = [clock + 1000 / 60, realNow()];
        for (const interval of intervals.filter(({ due }) => due <= clock)) {
          interval.due += interval.ms;
          interval.callback();
        }
        for (const [id, { due, callback }] of [...timeouts])
          if (due <= clock && timeouts.delete(id)) callback();
        for (const callback of waiting.splice(0)) callback(clock);
      });
      // Preact renders in a microtask, which runs between the two callbacks.
      request(() => {
        finish?.();
        resolve(realNow() - start);
      });
    });
  const freeFrames = (async () => {
    while (isFree) await frame();
  })();
  window.runFrames = async (count, finish) => {
    isFree = false;
    await freeFrames;
    const times = [];
    while (times.length < count) times.push(await frame(finish));
    return times;
  };
}
