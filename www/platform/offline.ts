// Has the service worker beside the full page keep the whole game.

const PATIENCE_MS = 60_000;

/** Installs it if need be, and has it fetch what it lacks. Gives whether the game now plays with no connection. */
export async function prepareOffline(): Promise<boolean> {
  const late = new Promise<boolean>((answer) => setTimeout(answer, PATIENCE_MS, false));
  return Promise.race([ask(), late]).catch(() => false);
}

async function ask(): Promise<boolean> {
  const registration = await navigator.serviceWorker.register("sw.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker?.state === "installing" || worker?.state === "installed") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (!worker || worker.state === "redundant") return false;
  const isWhole = await new Promise<boolean>((answer) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answer(data === true);
    worker.postMessage("mend", [port2]);
  });
  // The host may have moved on to another release, whose files this worker cannot take.
  if (!isWhole) await registration.update();
  return isWhole;
}
