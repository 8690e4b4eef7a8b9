// Stopwatches that the benchmark puts into the running game. Times are in milliseconds.

window.probes = { taps: { pointerdown: {}, pointerup: {} }, frames: [] };
const game = document.getElementById("game");

/** Records the browser's own Event Timing: from a touch, or a lift, until the next frame is on screen. */
probes.watchTaps = () => {
  const key = (time) => `at ${time.toFixed(0)}`;
  for (const [name, taps] of Object.entries(probes.taps))
    addEventListener(name, ({ timeStamp }) => Object.assign(taps, { [key(timeStamp)]: 0 }), true);
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries())
      if (name in probes.taps) probes.taps[name][key(startTime)] = duration;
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

/** Call it from a frame's callback. A message can be held back under a finger: then the next frame tells. */
function afterPaint(then) {
  new Promise((resolve) => {
    const painted = new MessageChannel();
    painted.port1.onmessage = resolve;
    painted.port2.postMessage("");
    requestAnimationFrame(resolve);
  }).then(then);
}

const whenChanged = (attribute, then) =>
  new MutationObserver((_, observer) => then(observer)).observe(game, { attributeFilter: [attribute] });

/** Records the time from the next lift of a finger until a tap would count again. */
probes.timeNextMove = () => {
  probes.took = 0;
  const onLift = ({ timeStamp }) =>
    whenChanged("aria-busy", (observer) => {
      if (game.getAttribute("aria-busy") === "true") return;
      observer.disconnect();
      probes.took = performance.now() - timeStamp;
    });
  addEventListener("pointerup", onLift, { once: true, capture: true });
};

/** Records the time from the next lift of a finger until a frame with such an element has been painted. */
probes.timeUntilShown = (css) => {
  probes.took = 0;
  const onLift = ({ timeStamp }) =>
    requestAnimationFrame(function look() {
      if (!document.querySelector(css)) requestAnimationFrame(look);
      else afterPaint(() => Object.assign(probes, { took: performance.now() - timeStamp }));
    });
  addEventListener("pointerup", onLift, { once: true, capture: true });
};

/** Records the time from the next lift of a finger until a frame in which a chip of the row has moved. */
probes.timeUntilRowMoves = () => {
  probes.took = 0;
  const isUnderWay = ({ effect, playState }) =>
    playState === "running" && effect.target.matches(".disc") && effect.getComputedTiming().progress > 0;
  const onLift = ({ timeStamp }) =>
    requestAnimationFrame(function look() {
      if (!document.getAnimations().some(isUnderWay)) requestAnimationFrame(look);
      else afterPaint(() => Object.assign(probes, { took: performance.now() - timeStamp }));
    });
  addEventListener("pointerup", onLift, { once: true, capture: true });
};

/** Records the moment of each roll. */
probes.timeTurns = () => {
  probes.turns = [];
  whenChanged("data-phase", () => game.dataset.phase === "place" && probes.turns.push(performance.now()));
};

/** Records the time from each movement that moves the row until the frame that shows it has been painted. */
probes.watchSlides = () => {
  probes.slides = [];
  const heldAt = () => document.getAnimations().find(({ playState }) => playState === "paused")?.currentTime;
  const onMove = ({ timeStamp }) => {
    const [before, wasBusy] = [heldAt(), game.ariaBusy];
    requestAnimationFrame(() => {
      const [now, touches] = [heldAt(), wasBusy === "false"];
      if (now && now !== before)
        afterPaint(() => probes.slides.push({ touches, ms: performance.now() - timeStamp }));
    });
  };
  addEventListener("pointermove", onMove, { capture: true });
};
