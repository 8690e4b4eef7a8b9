// Hears taps and keys until game/web/pointer.py does.

const ECHO = 800; // ms after a pointer lifts in which a click is only its echo

const buttonUnder = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest("button");

export class Presses {
  /** `onTap(button)` returns whether a second tap would undo the first. */
  constructor(stage, { doubleTap, resting }, onTap) {
    Object.assign(this, { stage, resting, onTap });
    this.byKeyboard = false;
    this.lifted = -ECHO;
    this.listening = new AbortController();
    const listen = (target, type, handler) =>
      target.addEventListener(type, handler, { signal: this.listening.signal });
    listen(stage, "pointerdown", (event) => this.down(event));
    listen(window, "pointerup", (event) => this.up(event));
    listen(window, "pointercancel", (event) => this.release(event));
    listen(stage, "click", (event) => this.click(event));
    listen(stage, "keydown", (event) => this.key(event));

    // These two stay, so that Python doesn't count the rest of a tap that was counted here.
    const swallow = (type, isRest) =>
      stage.addEventListener(type, (e) => isRest(e) && e.stopPropagation(), true);
    swallow("click", (event) => event.detail > 0 && event.timeStamp - this.lifted < ECHO);
    swallow("pointerdown", (event) => {
      return event.timeStamp - this.toggled?.time < doubleTap && buttonUnder(event) === this.toggled.button;
    });
  }

  /** Stops listening. */
  stop() {
    this.listening.abort();
  }

  /** Tells whoever listens now of the finger that is down. */
  passOnFinger() {
    const finger = this.finger && this.release(this.finger.event);
    if (finger) this.stage.dispatchEvent(new PointerEvent("pointerdown", finger.event));
  }

  down(event) {
    this.byKeyboard = false;
    if (this.finger) this.release(this.finger.event); // only the latest can press
    const button = event.button === 0 && buttonUnder(event);
    if (!button) return;
    this.finger = { event, button };
    button.toggleAttribute("data-pressed", true);
  }

  up(event) {
    this.lifted = event.timeStamp;
    const finger = this.release(event);
    if (!finger || buttonUnder(event) !== finger.button) return;
    if (this.lifted - finger.event.timeStamp > this.resting) return;
    this.toggled = this.onTap(finger.button) ? { button: finger.button, time: this.lifted } : undefined;
  }

  release({ pointerId }) {
    const { finger } = this;
    if (finger?.event.pointerId !== pointerId) return null;
    finger.button.removeAttribute("data-pressed");
    this.finger = null;
    return finger;
  }

  /** From a key or a screen reader. */
  click({ target }) {
    this.byKeyboard = true;
    if (target.closest("button")) this.onTap(target.closest("button"));
  }

  key(event) {
    if (event.key !== "Enter") return;
    if (event.repeat) event.preventDefault();
    else if (event.target.matches("input") && !event.isComposing) event.target.blur();
  }
}
