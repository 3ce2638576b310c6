// Starts the engine once, shows how that is going, and offers a retry if it fails.
import { afterLoad, reloadIfOutdated } from "./navigation";
import { isKeptOffline } from "./offline";
import { Python } from "./python";
import { find, savesData, settings } from "./site";
import { read, write } from "./storage";

const LAST_USED = "engine";
const FAST_FETCH_MS = 100;
const STALLED_MS = 20_000;
const notice = find("#sf-engine");
const bar = find<HTMLProgressElement>("progress", notice);
const retry = find("button", notice);

let phase: "idle" | "loading" | "failed" | "ready" = "idle";
let python: Python | undefined;
let tapsWaiting = 0;
let stall = 0;
let announceReady: (python: Python) => void;

/** Stays pending through failures, so that no tap is lost while a retry is on offer. */
export const whenReady = new Promise<Python>((resolve) => {
  announceReady = resolve;
});
export const isReady = (): boolean => phase === "ready";
function show(): void {
  const taps = ["", " Your tap is kept.", ` Your ${tapsWaiting} taps are kept.`][
    Math.min(tapsWaiting, 2)
  ];
  const text =
    phase === "failed"
      ? "The engine for the tools could not load. The book and its tables still work."
      : "Loading the engine for the tools…";
  notice.hidden = phase === "ready";
  bar.hidden = phase === "failed";
  retry.hidden = phase !== "failed";
  find("p", notice).textContent = text + taps;
}

function progress(share: number): void {
  bar.value = share;
  clearTimeout(stall);
  stall = setTimeout(() => {
    retry.hidden = false;
  }, STALLED_MS);
}

async function load(): Promise<void> {
  python?.stop();
  phase = "loading";
  show();
  progress(0);
  try {
    python = new Python(progress);
    const from = await python.ready;
    phase = "ready";
    performance.mark("starfarer:ready", { detail: from });
    announceReady(python);
    write({ [LAST_USED]: settings.library });
  } catch {
    phase = "failed";
    python?.stop();
  }
  clearTimeout(stall);
  show();
}

export function start(): void {
  if (phase === "idle") load();
}

/** Starts before anyone has asked, but only when that takes nothing from the page or the reader. */
export function startUnasked(signal?: AbortSignal): void {
  const atHand = isKeptOffline() || read([LAST_USED])[LAST_USED] === settings.library;
  const [script] = performance.getEntriesByName(import.meta.url);
  const fastLink = (script?.duration ?? Number.POSITIVE_INFINITY) < FAST_FETCH_MS;
  if (atHand || (fastLink && !savesData())) start();
  else if (!savesData()) afterLoad(start, signal);
}

/** Counts a tap that has to wait for the engine. */
export function keepTap(): void {
  start();
  if (isReady()) return;
  tapsWaiting += 1;
  show();
}

retry.onclick = async () => {
  await load();
  if (phase === "failed") reloadIfOutdated();
};
addEventListener("online", () => phase === "failed" && load());
