// Finding and making the page's parts. Text only ever goes in as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind = /** @type {any} */ (HTMLElement)) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} called ${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Shows a line above the game, until it is closed or withdrawn.
 * @param {"storage" | "notice"} id
 * @param {string} [text]
 */
export function announce(id, text) {
  const banner = find(id);
  if (banner.dataset.text === text && id === "storage") return;
  if (text) banner.dataset.text = text;
  else delete banner.dataset.text;
  banner.hidden = !text;
  banner.replaceChildren(
    make("span", {}, text ?? ""),
    make("button", { onclick: () => (banner.hidden = true) }, "Close"),
  );
}
