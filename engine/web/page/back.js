// The browser's Back. While there is something here to go back from, the page stays on an entry of its own in
// the history, the step, above the one that it came in by, the floor. Back then only reaches the floor.

/** @returns {"floor" | "step" | undefined} */
const place = () => history.state?.place;

export class Back {
  /** Where the page was before the history last moved. */
  #left = { place: place(), url: location.href };
  /** The page has asked the history to move, which takes a moment. */
  #isMoving = false;
  #canGoBack;

  /**
   * @param {() => boolean} canGoBack within the page
   * @param {() => void} goBack
   */
  constructor(canGoBack, goBack) {
    this.#canGoBack = canGoBack;
    addEventListener("popstate", () => {
      const hasSteppedDown = this.#left.place === "step" && place() === "floor";
      const isUsers = hasSteppedDown && !this.#isMoving;
      this.#isMoving = false;
      // A link that has been dropped from the step's address would otherwise be opened again.
      if (hasSteppedDown) history.replaceState(history.state, "", this.#left.url);
      if (isUsers) goBack();
      // Chromium's Back passes over a page that adds an entry unasked, so the same step is used again.
      if (isUsers && canGoBack()) this.#move(1);
      this.update();
    });
    // The move that the page was waiting for may be the one that took it away.
    addEventListener("pageshow", () => {
      this.#isMoving = false;
      this.update();
    });
  }

  /** @param {number} by */
  #move(by) {
    this.#isMoving = true;
    history.go(by);
  }

  /** To be called whenever the address, or what can be gone back from, may have changed. */
  update() {
    const isWanted = this.#canGoBack();
    if (!this.#isMoving && isWanted && place() !== "step") {
      history.replaceState({ ...history.state, place: "floor" }, "");
      history.pushState({ place: "step" }, "");
    }
    if (!this.#isMoving && !isWanted && place() === "step") this.#move(-1);
    this.#left = { place: place(), url: location.href };
  }
}
