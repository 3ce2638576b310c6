// Carries one action to the core, with the stored values that it asks for, and saves its writes.
import { whenReady } from "./engine";
import type { Entry } from "./log";
import { health, read, type Writes, write } from "./storage";

export interface Reply {
  html: string;
  state: string;
  reads: string[];
  writes: Writes;
  log?: Entry;
  go?: string;
  fragment?: string;
  copy?: string;
  download?: { name: string; type: string; text: string };
  pin?: string;
  job?: string;
}

export async function exchange(
  request: object,
  lastReads: string[],
  source: object,
): Promise<Reply> {
  const python = await whenReady;
  let supplied = lastReads;
  let storage = health();
  for (;;) {
    const stored = read(supplied);
    const reply = await python.ask<Reply | { needs: string[] }>({
      ...request,
      stored,
      supplied,
      storage,
    });
    if ("needs" in reply) {
      supplied = [...new Set([...supplied, ...reply.needs])];
      continue;
    }
    // If another tab saved meanwhile, the action is played again on what it saved.
    const now = Object.keys(reply.writes).length ? read(supplied) : stored;
    if (Object.keys({ ...now, ...stored }).some((key) => now[key] !== stored[key])) continue;
    const outcome = write(reply.writes, source);
    if (outcome === "ok" || storage !== "ok") return reply;
    // Played again with the same seed, so that the core can say what went wrong.
    storage = outcome;
  }
}
