// The WebSockets to the relays, by the numbers that the client gives them.

import type { Input } from "../../generated/remote.js";

export class Sockets {
  readonly #open = new Map<number, WebSocket>();
  readonly #report: (input: Input) => void;

  constructor(report: (input: Input) => void) {
    this.#report = report;
  }

  connect(socket: number, url: string): void {
    const onclose = (): void => this.#report({ type: "socket-closed", socket });
    try {
      const webSocket = new WebSocket(url);
      webSocket.onopen = () => this.#report({ type: "socket-opened", socket });
      webSocket.onmessage = ({ data }) =>
        typeof data === "string" && this.#report({ type: "frame", socket, text: data });
      webSocket.onclose = onclose;
      this.#open.set(socket, webSocket);
    } catch {
      // The page's Content-Security-Policy may forbid the relay.
      onclose();
    }
  }

  send(socket: number, text: string): void {
    this.#open.get(socket)?.send(text);
  }

  disconnect(socket: number): void {
    this.#open.get(socket)?.close();
    this.#open.delete(socket);
  }
}
