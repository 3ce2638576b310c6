// The things that a reply can ask for, and that only a browser can do.
import type { Reply } from "./exchange";
import { log } from "./log";
import { go } from "./navigation";
import { pin } from "./pins";
import { toast } from "./result";
import { address } from "./site";

function download({ name, type, text }: NonNullable<Reply["download"]>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    toast("This browser would not copy it. Select the text in the box, and copy that.");
  }
}

export function carryOut(reply: Partial<Reply>, onPage: boolean): void {
  if (reply.log) log(reply.log);
  if (reply.download) download(reply.download);
  if (reply.copy) copy(reply.copy);
  if (reply.pin) pin(reply.pin);
  if (!onPage) return;
  if (reply.fragment !== undefined) {
    history.replaceState(
      history.state,
      "",
      reply.fragment ? `#${reply.fragment}` : location.pathname,
    );
  }
  if (!reply.go) return;
  // On a GM screen, the tool that is wanted may be on this page already.
  const url = new URL(address(reply.go));
  const here = document.getElementById(url.hash.slice(1));
  if (!here) go(url);
  here?.scrollIntoView();
  here?.focus({ preventScroll: true });
}

export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
