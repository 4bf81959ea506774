// Links: scripts/store/link.lua's JSON, packed after the address's #. That part never reaches the host.
import { announce, find } from "./elements.js";
import { isLink, pack, unpack } from "./packing.js";

// What the game writes once there is something here to come back to.
const PROGRESS = /^(games|bonspiels|positions)\//;

/** @param {string} text */
export function offerLink(text) {
  const url = location.href.replace(/#.*/, "") + pack(text);
  const [field, copy, send] = [find("link", HTMLInputElement), find("copy"), find("send")];
  field.value = url;
  copy.textContent = "Copy";
  // Both need a page that was served securely. The field can always be copied by hand.
  copy.hidden = !navigator.clipboard;
  send.hidden = !navigator.share;
  copy.onclick = () => navigator.clipboard.writeText(url).then(() => (copy.textContent = "Copied"));
  send.onclick = () => navigator.share({ url }).catch(() => {});
  find("sharing", HTMLDialogElement).showModal();
  field.select();
}

function dropLink() {
  if (isLink(location.hash)) history.replaceState(null, "", location.pathname + location.search);
}

/** @param {import("./game.js").Game} game */
async function followLink(game) {
  if (!isLink(location.hash)) return;
  let doubt = "";
  try {
    const { json, isChecked } = unpack(location.hash);
    if (!isChecked) doubt = ". It may have been cut short or changed.";
    await game.ask("link", json);
  } catch (/** @type {any} */ thrown) {
    dropLink();
    announce("notice", thrown.message + doubt);
  }
}

/**
 * A reload opens the link again, until there is a game or a board here to come back to instead.
 * @param {import("./game.js").Game} game
 */
export function followLinks(game) {
  addEventListener("hashchange", () => followLink(game));
  game.disk.watchers.push((path, writer) => {
    if (writer === "game" && PROGRESS.test(path)) dropLink();
  });
  return followLink(game);
}
