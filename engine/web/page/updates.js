// The page's side of service-worker.js: keeps the game for playing offline, and says when a new version may
// take over. That needs a reload, so it is only before the game starts, or while it rests out of sight.

// Milliseconds. The game starts as it is, sooner than wait longer for a new version.
const PATIENCE = 3000;

/** @returns {Promise<boolean>} whether a new version has taken over */
async function handOver() {
  const { serviceWorker } = navigator;
  const waiting = serviceWorker.controller && (await serviceWorker.getRegistration())?.waiting;
  if (!waiting) return false;
  return new Promise((resolve) => {
    serviceWorker.oncontrollerchange = () => resolve(true);
    serviceWorker.onmessage = ({ data }) => data === "not now" && resolve(false);
    waiting.postMessage("take over");
    setTimeout(() => resolve(false), PATIENCE);
  });
}

/** The game does without, where a browser has no service workers or refuses them. */
const tryToHandOver = () => handOver().catch(() => false);

/** Never ends if a new version was waiting, since the page is then loaded again. */
export async function startWithNewest() {
  if (!(await tryToHandOver())) return;
  location.reload();
  await new Promise(() => {});
}

async function fetchNewest() {
  const registration = await navigator.serviceWorker.register("service-worker.js", {
    updateViaCache: "none",
  });
  await registration.update();
}

/** @param {() => boolean} isAtRest so that a reload would lose nothing */
export function keepUpToDate(isAtRest) {
  const isSafe = () => document.hidden && isAtRest();
  // With no connection, or a host that is half way through a copy, the next try will do.
  const look = () => fetchNewest().catch(() => {});
  look();
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) look();
    else if (isSafe() && (await tryToHandOver()) && isSafe()) location.reload();
  });
}
