// Links: scripts/store/link.lua's JSON, deflated, after the address's #. That part never reaches the host.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { announce, find } from "./elements.js";

const PREFIX = "#link=";
const LONGEST = 64 * 1024;
const LARGEST_INFLATED = 1024 * 1024;

/** @param {string} text */
export function offerLink(text) {
  const packed = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  const url =
    location.href.replace(/#.*/, "") +
    PREFIX +
    packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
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

/** @param {string} packed */
function unpack(packed) {
  if (packed.length > LONGEST)
    throw new Error(`This link cannot be opened: it is over ${LONGEST / 1024} KB.`);
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    // Whatever will not fit is dropped, and the rest is then no JSON.
    return strFromU8(inflateSync(bytes, { out: new Uint8Array(LARGEST_INFLATED) }));
  } catch {
    throw new Error("This link cannot be opened: it has been cut short or changed.");
  }
}

function dropLink() {
  if (location.hash.startsWith(PREFIX))
    history.replaceState(null, "", location.pathname + location.search);
}

/** @param {import("./game.js").Game} game */
async function followLink(game) {
  if (!location.hash.startsWith(PREFIX)) return;
  try {
    await game.ask("link", unpack(location.hash.slice(PREFIX.length)));
  } catch (/** @type {any} */ thrown) {
    dropLink();
    announce("notice", thrown.message);
  }
}

/**
 * A reload opens the link again, until there is a game here to come back to instead.
 * @param {import("./game.js").Game} game
 */
export function followLinks(game) {
  addEventListener("hashchange", () => followLink(game));
  game.disk.watchers.push((path, writer) => {
    if (writer === "game" && /^(games|bonspiels)\//.test(path)) dropLink();
  });
  return followLink(game);
}
