// Runs before any page's own code, and watches what it draws with WebGL, whatever its engine.

(() => {
  let afterFrame = null;
  let drawing = false;

  const calls = WebGL2RenderingContext.prototype;
  for (const name of [
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
  ]) {
    const draw = calls[name];
    calls[name] = function (...values) {
      if (!drawing) {
        drawing = true;
        // That is once the frame's code has run, while its pixels can still be read.
        queueMicrotask(() => {
          drawing = false;
          afterFrame?.(this);
        });
      }
      return draw.apply(this, values);
    };
  }

  /** The share of a low row of pixels that is green. Reading waits for all earlier drawing. */
  function grass(gl) {
    const width = gl.drawingBufferWidth;
    const row = new Uint8Array(4 * width);
    gl.readPixels(0, gl.drawingBufferHeight >> 3, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
    let green = 0;
    for (let at = 0; at < row.length; at += 4)
      green += row[at + 1] > Math.max(row[at], row[at + 2]);
    return green / width;
  }

  function notePlayable(gl) {
    if (grass(gl) < 0.5) return;
    window.playable ??= { ms: performance.now(), width: gl.canvas.width, height: gl.canvas.height };
  }

  afterFrame = (gl) => window.playable ?? notePlayable(gl);

  addEventListener("click", ({ timeStamp }) => (window.clickedAt = timeStamp), true);

  /** Wait for each frame to be drawn, and note when. With no cap, thousands would queue up. */
  window.timeFrames = () => {
    window.frameTimes = [];
    afterFrame = (gl) => {
      notePlayable(gl);
      window.frameTimes.push(performance.now());
    };
  };
})();
