// Installs the service worker that caches the full page for offline play.

const TIME_LIMIT_MS = 60_000;

/** Installs the worker if need be, and has it fetch any missing file. Returns whether the game now plays with no connection. */
export async function prepareOffline(): Promise<boolean> {
  const timedOut = new Promise<boolean>((answer) => setTimeout(answer, TIME_LIMIT_MS, false));
  return Promise.race([askWorker(), timedOut]).catch(() => false);
}

async function askWorker(): Promise<boolean> {
  const registration = await navigator.serviceWorker.register("sw.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker?.state === "installing" || worker?.state === "installed") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (!worker || worker.state === "redundant") return false;
  const hasAllFiles = await new Promise<boolean>((answer) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answer(data === true);
    worker.postMessage("mend", [port2]);
  });
  // The host may have moved on to another release, whose files this worker cannot take.
  if (!hasAllFiles) await registration.update();
  return hasAllFiles;
}
