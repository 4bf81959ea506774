// A hidden tab gets no frames, so the game cannot say that a friend is waiting. The tab's title does.

const NAME = document.title;

document.addEventListener("visibilitychange", () => (document.title = NAME));

/** @param {string} line from a game's server */
export function noticeTurn(line) {
  if (!document.hidden) return;
  const { type, team, actor } = JSON.parse(line);
  if (type === "standing") document.title = team && actor === team ? `Your turn · ${NAME}` : NAME;
}
