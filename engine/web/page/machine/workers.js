// Workers, each of which is another machine. They do for the page what child processes do on a desktop.

// Seconds. Looks are counted, and not the clock, so that a sleeping phone is held against nobody.
const LOOK_EVERY = 0.25;
const SECONDS_TO_LOAD = 90;
// A busy WebKit also halts loaded workers, for many seconds, which from outside is just like a loop.
// So one that was slow to load is waited for longer. Its own hook still keeps the true deadline.
const PATIENCE_PER_SECOND_LOADING = 20;
const MOST_PATIENCE = 30;
const NEVER_LOADED = "The browser did not start a worker. Close other tabs, or reload the page.";
const MOST_LAST_WORDS = 1000;
// A worker has no use for games, of which there may be thousands.
const NEEDED = /^(opponents|teams|ices|modes|rules|levels|overlays|positions)\//;

/** A worker that ends with an error if it never loads. */
class WatchedWorker extends Worker {
  #timer;

  /**
   * @param {string} url
   * @param {(news: News) => void} report
   */
  constructor(url, report) {
    super(url);
    /** @param {string} error */
    const giveUp = (error) => {
      this.terminate();
      report({ error, status: 1 });
    };
    let waited = 0;
    this.#timer = setInterval(() => {
      waited += LOOK_EVERY;
      if (waited > SECONDS_TO_LOAD) giveUp(NEVER_LOADED);
    }, 1000 * LOOK_EVERY);
    this.onerror = (/** @type {ErrorEvent} */ event) => giveUp(event.message ?? NEVER_LOADED);
    this.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
      clearInterval(this.#timer);
      report(data);
    };
  }

  terminate() {
    clearInterval(this.#timer);
    super.terminate();
  }
}

/**
 * @param {{ runtime: Runtime, mods: () => Map<string, StoredFile> }} source
 * @param {string[]} given its arguments
 * @param {(news: News) => void} report
 * @returns {Worker}
 */
export function startWorker({ runtime, mods }, given, report) {
  const worker = new WatchedWorker(runtime.workerUrl, report);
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
  secondsLoading = 0;
  hasLoaded = false;

  /**
   * @param {Parameters<typeof startWorker>[0]} source
   * @param {string[]} given
   * @param {() => void} wake
   */
  constructor(source, given, wake) {
    this.worker = startWorker(source, given, ({ line, error, hasLoaded, status }) => {
      if (hasLoaded) this.hasLoaded = true;
      if (line !== undefined) this.lines.push(line);
      if (error !== undefined) this.errors.push(error);
      this.status ??= status;
      wake();
    });
    this.timer = setInterval(() => {
      const wasOverdue = this.isOverdue;
      // A busy browser can take longer to start a worker than an opponent may think.
      if (this.hasLoaded) this.secondsLeft -= LOOK_EVERY;
      else this.secondsLoading += LOOK_EVERY;
      if (this.isOverdue && !wasOverdue) wake();
    }, 1000 * LOOK_EVERY);
  }

  get isOverdue() {
    const patience = Math.min(PATIENCE_PER_SECOND_LOADING * this.secondsLoading, MOST_PATIENCE);
    return this.secondsLeft + patience < 0;
  }

  look() {
    const lastWords = this.errors.join("\n").slice(0, MOST_LAST_WORDS);
    return {
      lines: this.lines.splice(0),
      lastWords,
      overdue: this.isOverdue,
      isLoading: !this.hasLoaded,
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
