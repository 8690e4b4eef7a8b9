// Stopwatches that the benchmark puts into the running game. Times are in milliseconds.

window.probes = { taps: { pointerdown: [], pointerup: [] }, frames: [] };
const game = document.getElementById("game");

/** Records the browser's own Event Timing: from a touch, or a lift, until the next frame is on screen. */
probes.watchTaps = () => {
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) probes.taps[name]?.push(duration);
  }).observe({ type: "event", durationThreshold: 16 });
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
