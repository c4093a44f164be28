// Where a worker lives. It starts from a data: URL, which gives it an origin of its own,
// so it can reach nothing that the page has stored: neither drafts nor the cached compiler.

import { runnerError } from "./faults.js";

export interface Host {
  port: MessagePort;
  /** Called if the browser ends the worker, which it does when memory runs out. */
  onDeath?: () => void;
  end(): void;
}

const dataUrl = (script: string): string => `data:text/javascript,${encodeURIComponent(script)}`;

/** A worker says hello on the port that it is given. */
export function inWorker(script: string): Promise<Host> {
  return new Promise<Host>((resolve, reject) => {
    const worker = new Worker(dataUrl(script), { type: "module" });
    const { port1: port, port2 } = new MessageChannel();
    const end = (): void => {
      worker.terminate();
      port.close();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    port.onmessage = () => resolve({ port, end });
    worker.postMessage(null, [port2]);
  }).catch((cause) => {
    throw runnerError("worker-refused", cause);
  });
}

const FRAME = `<meta http-equiv="JudgeContent-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src data:">
<script>onmessage = ({ data, ports: [port, pulse] }) => {
  onmessage = null;
  pulse.onmessage = () => pulse.postMessage(true);
  pulse.postMessage(true);
  self.worker = new Worker(data, { type: "module" });
  worker.onerror = (event) => (event.preventDefault(), pulse.postMessage(false));
  worker.postMessage(null, [port]);
}</script>`;

const PULSE_MS = 250;
const MISSED_PULSES = 12;

/**
 * A worker that fills its heap takes its whole process down. Inside a sandboxed frame, which desktop Chrome gives
 * a process of its own, the page lives on and only misses the frame's pulse. The frame also forbids the network.
 */
export function inFrame(script: string): Promise<Host> {
  const frame = document.createElement("iframe");
  const { port1: port, port2 } = new MessageChannel();
  const { port1: pulse, port2: framePulse } = new MessageChannel();
  let timer: ReturnType<typeof setInterval> | undefined;
  const end = (): void => {
    clearInterval(timer);
    frame.remove();
    port.close();
    pulse.close();
  };
  const host: Host = { port, end };

  return new Promise<Host>((resolve, reject) => {
    let missed = 0;
    port.onmessage = () => resolve(host);
    pulse.onmessage = ({ data: isWell }) => {
      missed = 0;
      if (!isWell) reject();
    };
    frame.onload = () => {
      frame.contentWindow?.postMessage(dataUrl(script), "*", [port2, framePulse]);
      timer = setInterval(() => {
        pulse.postMessage(null);
        missed += 1;
        if (missed > MISSED_PULSES) (host.onDeath ?? reject)();
      }, PULSE_MS);
    };
    frame.sandbox.add("allow-scripts");
    frame.style.display = "none";
    frame.srcdoc = FRAME;
    document.documentElement.append(frame);
  }).catch(() => {
    // A policy that refuses the frame's script may still allow a worker.
    end();
    return inWorker(script);
  });
}
