// The WebSockets of games with friends, which scripts/base/platform/browser/socket.lua looks at.

/**
 * @param {() => void} wake
 * @param {(line: string) => void} overhear
 */
export function socketFunctions(wake, overhear) {
  /** @type {Map<number, { socket?: WebSocket, lines: string[] }>} */
  const open = new Map();
  let opened = 0;
  return {
    /** @param {string} url */
    openSocket(url) {
      /** @type {string[]} */
      const lines = [];
      // A secure page may not even try a server that is not.
      const isBarred = location.protocol === "https:" && url.startsWith("ws:");
      const socket = isBarred ? undefined : new WebSocket(url);
      socket?.addEventListener("message", ({ data }) => lines.push(String(data)));
      socket?.addEventListener("message", ({ data }) => overhear(String(data)));
      for (const type of ["open", "message", "close"]) socket?.addEventListener(type, wake);
      open.set(++opened, { socket, lines });
      return opened;
    },
    /** @param {number} number */
    lookAtSocket(number) {
      const { socket, lines = [] } = open.get(number) ?? {};
      const state = socket?.readyState ?? WebSocket.CLOSED;
      return {
        lines: lines.splice(0),
        isOpen: state === WebSocket.OPEN,
        hasEnded: state > WebSocket.OPEN,
      };
    },
    /** @type {(number: number, text: string) => void} */
    sendOver(number, text) {
      const socket = open.get(number)?.socket;
      if (socket?.readyState === WebSocket.OPEN) socket.send(text);
    },
    /** @param {number} number */
    closeSocket(number) {
      open.get(number)?.socket?.close();
      open.delete(number);
    },
  };
}
