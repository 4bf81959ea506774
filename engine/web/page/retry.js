// Loads the page again if one of its parts does not come, as happens while the host is being given a new
// version. bundle.js puts this in the page itself, since any other file may be the one that is missing.

const MOST_TRIES = 3;
// In milliseconds: the wait for each try so far, and how long tries count against the next.
const WAIT = 1500;
const MEMORY = 60000;

let hasFailed = false;

addEventListener(
  "error",
  ({ target }) => {
    const isPart =
      target instanceof Element && target.matches("script, [rel=stylesheet], #progress");
    if (!isPart || hasFailed) return;
    hasFailed = true;
    /** @type {number[]} */
    const tries = (history.state?.tries ?? []).filter(
      (/** @type {number} */ time) => Date.now() - time < MEMORY,
    );
    if (tries.length >= MOST_TRIES) return say("Reload the page in a minute.");
    say("Trying again…");
    history.replaceState({ ...history.state, tries: [...tries, Date.now()] }, "");
    setTimeout(() => location.reload(), WAIT * (tries.length + 1));
  },
  true,
);

/** @param {string} advice */
function say(advice) {
  const state = document.getElementById("state");
  if (state) state.textContent = `Part of Hogline could not be fetched. ${advice}`;
  else addEventListener("DOMContentLoaded", () => say(advice));
}
