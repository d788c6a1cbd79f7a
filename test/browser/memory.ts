/** Runs in the page before the game, and counts the WebGL objects that have been made and not deleted. */
export function countGlObjects() {
  const { prototype } = WebGLRenderingContext;
  window.glObjects = new Set();
  for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'Program']) {
    const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
    prototype[`create${kind}`] = function () {
      const made = create.call(this);
      window.glObjects.add(made);
      return made;
    };
    prototype[`delete${kind}`] = function (made) {
      window.glObjects.delete(made);
      remove.call(this, made);
    };
  }
}

/** Runs the lines, draws the result, collects garbage and says what the page still holds. */
export async function heldAfter(page, cdp, lines) {
  const glObjects = await page.evaluate(async (all) => {
    for (const line of all) {
      const { ok, message } = await window.switchback.run(line);
      if (!ok) throw new Error(message);
    }
    // The picture and the routers' graphs are made a little in each frame.
    for (let n = 0; n < 60 || document.querySelector('canvas[aria-busy=true]'); n++)
      await new Promise(requestAnimationFrame);
    return window.glObjects.size;
  }, lines);
  for (let n = 0; n < 2; n++) await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await cdp.send('Runtime.getHeapUsage');
  const { jsEventListeners } = await cdp.send('Memory.getDOMCounters');
  return {
    heapMb: usedSize / 1e6,
    buffersMb: backingStorageSize / 1e6,
    glObjects,
    listeners: jsEventListeners,
  };
}
