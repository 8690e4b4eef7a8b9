// Stopwatches that the benchmark puts into the running game. Times are in milliseconds.

window.probes = { taps: [], frames: [] };
const game = document.getElementById("game");

/** Records the time from each touch to the end of the first frame in which the page has changed. */
probes.watchTaps = () => {
  let touched = null;
  const onTouch = (event) => {
    touched = event.timeStamp;
  };
  addEventListener("pointerdown", onTouch, true);
  new MutationObserver(() => {
    const since = touched;
    touched = null;
    if (since === null) return;
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => probes.taps.push(performance.now() - since);
    requestAnimationFrame(() => afterPaint.port2.postMessage(0));
  }).observe(game, { subtree: true, childList: true, attributes: true, characterData: true });
};

/** Records the time between frames for as long as the game is busy, from its next move on. */
probes.watchNextMove = () => {
  const { moves } = game.dataset;
  let last = null;
  probes.watching = true;
  requestAnimationFrame(function onFrame(now) {
    if (game.dataset.moves !== moves) {
      if (last !== null) probes.frames.push({ phase: game.dataset.phase, ms: now - last });
      last = now;
      probes.watching = game.getAttribute("aria-busy") === "true" || game.dataset.phase === "scoring";
    }
    if (probes.watching) requestAnimationFrame(onFrame);
  });
};
