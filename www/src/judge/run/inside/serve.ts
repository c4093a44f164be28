// A worker's side of the conversation with the page.

import type { Message, Service, WorkerCall } from "../messages.js";

let post: (message: Message) => void;
let isLast = false;

export function tell(message: Message): void {
  post(message);
}

/** Asks to be replaced after this reply. */
export function retire(): void {
  isLast = true;
}

export function serve(service: Service): void {
  // What a program throws from a timer, or leaves rejected, is no error of the page's.
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, (event) => event.preventDefault());
  const connect = ({ ports: [port] }: MessageEvent): void => {
    if (!port) return;
    post = port.postMessage.bind(port);
    port.onmessage = async ({ data: { name, request } }: MessageEvent<WorkerCall>) => {
      try {
        const reply = await service[name]?.(request as never);
        post({ type: "reply", reply, isLast });
      } catch (error) {
        post({ type: "error", message: String(error) });
      }
    };
    port.postMessage("hello");
  };
  addEventListener("message", connect, { once: true });
}
