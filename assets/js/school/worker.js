// The learner's own Python. game/present/school/pupil.py does the work. Here are the two limits that
// Python can't set for itself in a browser, which has no signals and no setrlimit.

import { loadPython } from "../worker/python.js";

const SIGINT = 2;

/** Python polls this buffer for signals. Returns a function like Python's signal.alarm. */
function installAlarm(pyodide) {
  let deadline = Infinity;
  pyodide.setInterruptBuffer({
    get 0() {
      if (deadline === Infinity || performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_) {},
  });
  return (seconds) => {
    deadline = seconds ? performance.now() + seconds * 1000 : Infinity;
  };
}

/** A memory that refuses to grow gives a MemoryError. Without a limit, a tablet would close the tab. */
function limitMemory(megabytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > megabytes * 2 ** 20) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

loadPython({}, (pyodide) => {
  limitMemory(pyodide.pyimport("game.present.school.messages").MEGABYTES);
  const { Pupil } = pyodide.pyimport("game.present.school.pupil");
  const pupil = Pupil((text) => postMessage(text), installAlarm(pyodide));
  self.onmessage = ({ data }) => {
    try {
      pupil.answer(data);
    } catch (error) {
      // Recursion through C overflows the browser's stack before Python notices, and that ends Pyodide.
      const kind = /call stack|recursion/i.test(error.message) ? "recursion" : "crashed";
      postMessage(JSON.stringify(["Mistake", kind, {}]));
    }
  };
});
