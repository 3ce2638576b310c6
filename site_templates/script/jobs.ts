// Slow work runs in a second worker, one job at a time, so that no roll waits for it.
import { Python } from "./python";

const IDLE_MS = 300_000;
let python: Python | undefined;
let line: Promise<unknown> = Promise.resolve();
let idle = 0;

function stop(): void {
  python?.stop();
  python = undefined;
}

/** Resolves to undefined if the job is no longer wanted when its turn comes. */
export function runJob(job: string, wanted: () => boolean): Promise<string | undefined> {
  const result = line.then(async () => {
    if (!wanted()) return undefined;
    clearTimeout(idle);
    python ??= new Python();
    await python.ready;
    const reply = await python.ask<string>({ job });
    idle = setTimeout(stop, IDLE_MS);
    return reply;
  });
  line = result.catch(stop);
  return result;
}
