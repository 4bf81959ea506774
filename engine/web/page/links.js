// Links: scripts/store/link.lua's JSON, packed after the address's #. That part never reaches the host.
import { announce } from "./elements.js";
import { isLink, unpack } from "./packing.js";

// What the game writes once there is something here to come back to, which the link's own game is not.
const PROGRESS = /^(games\/(?!link-)|bonspiels\/|positions\/)/;
const GAME = "#game=";

/** The id of the game with a friend that is open. */
let shownGame = "";

/**
 * The address names the game, so that a reload goes back to it. It loses the seat's secret, which is stored by now.
 * @param {string} id or none
 */
export function showGame(id) {
  shownGame = id;
  if (!id && !location.hash.startsWith(GAME)) return;
  history.replaceState(history.state, "", location.pathname + location.search + (id && GAME + id));
}

/** @param {Error} thrown */
const refuse = (thrown) => announce("notice", `That game cannot be opened: ${thrown.message}.`);

/**
 * A reload opens the link again, until there is a game or a board here to come back to instead.
 * @param {import("./game.js").Game} game
 * @param {() => void} dropped is told when the link has gone from the address
 */
export function followLinks(game, dropped) {
  function drop() {
    if (!isLink(location.hash)) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    dropped();
  }

  async function follow() {
    if (location.hash.startsWith(GAME) && location.hash !== GAME + shownGame)
      return game.ask("join", location.href).catch(refuse);
    if (!isLink(location.hash)) return;
    let doubt = "";
    try {
      const { json, isChecked } = unpack(location.hash);
      if (!isChecked) doubt = ". It may have been cut short or changed.";
      await game.ask("link", json);
    } catch (/** @type {any} */ thrown) {
      drop();
      announce("notice", thrown.message + doubt);
    }
  }

  addEventListener("hashchange", follow);
  game.disk.watchers.push((path, writer) => {
    if (writer === "game" && PROGRESS.test(path)) drop();
  });
  return follow();
}
