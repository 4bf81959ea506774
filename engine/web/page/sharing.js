// The dialog that offers a link, or a line of text, to copy or send.
import { find } from "./elements.js";
import { pack } from "./packing.js";

export const address = () => location.origin + location.pathname;

/** @type {(heading: string, text: string, sent: ShareData) => void} */
function offer(heading, text, sent) {
  const field = find("link", HTMLTextAreaElement);
  const copy = find("copy");
  const send = find("send");
  find("sharing-heading").textContent = heading;
  field.value = text;
  copy.textContent = "Copy";
  // Both need a page that was served securely. The field can always be copied by hand.
  copy.hidden = !navigator.clipboard;
  send.hidden = !navigator.share;
  copy.onclick = () =>
    navigator.clipboard.writeText(text).then(
      () => (copy.textContent = "Copied"),
      () => field.select(),
    );
  send.onclick = () => navigator.share(sent).catch(() => {});
  find("sharing", HTMLDialogElement).showModal();
  if (copy.hidden) field.select();
  else copy.focus();
}

/** @type {(heading: string, url: string) => void} */
export const offerAddress = (heading, url) => offer(heading, url, { url });

/** @param {string} json what the link is to hold */
export const offerLink = (json) =>
  offerAddress("Your link", address() + location.search + pack(json));

/** @param {string} line */
export function offerText(line) {
  const text = `${line} ${address()}`;
  offer("Share", text, { text });
}
