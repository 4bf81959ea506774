// Workers, each of which is another machine. They do for the page what child processes do on a desktop.

const LOOK_EVERY = 0.25;
const MOST_LAST_WORDS = 1000;
// A worker has no use for games, of which there may be thousands.
const NEEDED = /^(opponents|ices|modes|rules|levels|positions)\//;

/**
 * @param {{ runtime: Runtime, mods: () => Map<string, StoredFile> }} source
 * @param {string[]} given its arguments
 * @param {(news: News) => void} report
 */
export function startWorker({ runtime, mods }, given, report) {
  const worker = new Worker(runtime.workerUrl);
  worker.onmessage = ({ data }) => report(data);
  worker.onerror = (event) =>
    report({ error: event.message ?? "it could not be started", status: 1 });
  const needed = new Map([...mods()].filter(([path]) => NEEDED.test(path)));
  worker.postMessage({ runtime, mods: needed, arguments: given });
  return worker;
}

class Child {
  /** @type {string[]} */
  lines = [];
  /** @type {string[]} */
  errors = [];
  /** @type {number | undefined} */
  status;
  secondsLeft = Infinity;

  /**
   * @param {Parameters<typeof startWorker>[0]} source
   * @param {string[]} given
   * @param {() => void} wake
   */
  constructor(source, given, wake) {
    this.worker = startWorker(source, given, ({ line, error, status }) => {
      if (line !== undefined) this.lines.push(line);
      if (error !== undefined) this.errors.push(error);
      this.status ??= status;
      wake();
    });
    // Looks are counted, and not the clock, so that a sleeping phone is never held against it.
    this.timer = setInterval(() => {
      this.secondsLeft -= LOOK_EVERY;
      if (this.secondsLeft < 0 && this.secondsLeft >= -LOOK_EVERY) wake();
    }, 1000 * LOOK_EVERY);
  }

  look() {
    const lastWords = this.errors.join("\n").slice(0, MOST_LAST_WORDS);
    return {
      lines: this.lines.splice(0),
      lastWords,
      overdue: this.secondsLeft < 0,
      status: this.status,
    };
  }

  stop() {
    clearInterval(this.timer);
    this.worker.terminate();
  }
}

/**
 * @param {Parameters<typeof startWorker>[0]} source
 * @param {() => void} wake
 */
export function workerFunctions(source, wake) {
  /** @type {Map<number, Child>} */
  const children = new Map();
  let started = 0;
  return {
    /** @param {string[]} given */
    startWorker(given) {
      children.set(++started, new Child(source, given, wake));
      return started;
    },
    /** @type {(number: number, line: string, seconds: number) => void} */
    sendTo(number, line, seconds) {
      const child = /** @type {Child} */ (children.get(number));
      child.secondsLeft = seconds;
      child.worker.postMessage(line);
    },
    /** @param {number} number */
    lookAt: (number) => children.get(number)?.look() ?? { lines: [] },
    /** @param {number} number */
    stopWorker(number) {
      children.get(number)?.stop();
      children.delete(number);
    },
  };
}
