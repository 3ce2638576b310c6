// Moving between pages without a reload, so that the engine keeps running.
import { addPinButtons } from "./pins";
import { address, on, root, settings } from "./site";
import { session } from "./storage";

declare global {
  interface Window {
    /** Material loads whatever address is pushed into this. */
    location$?: { next(url: URL): void; subscribe(changed: () => void): void };
  }
}

/** Fires when the address changes. Material's own links raise no `hashchange`. */
export const locationChanges = new EventTarget();
let path = location.pathname;

function changed(): void {
  if (path === location.pathname) locationChanges.dispatchEvent(new Event("change"));
  path = location.pathname;
}

addEventListener("DOMContentLoaded", () => window.location$?.subscribe(changed));

let followingLinkTo = "";

export function go(url: URL): void {
  if (!window.location$) {
    location.assign(url);
    return;
  }
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "", url);
  followingLinkTo = url.pathname === path ? "" : url.href;
  window.location$.next(url);
}

// Material only follows links in its sitemap, which fails wherever the site is not at site_url.
on<HTMLAnchorElement>(document, "click", "a[href]", (link, event) => {
  const { defaultPrevented, ctrlKey, metaKey, shiftKey, altKey } = event as MouseEvent;
  const isPage = link.href.startsWith(root.href) && link.pathname.endsWith("/");
  if (defaultPrevented || ctrlKey || metaKey || shiftKey || altKey || link.target || !isPage)
    return;
  if (link.pathname === location.pathname && document.getElementById(link.hash.slice(1))) return;
  event.preventDefault();
  go(new URL(link.href));
});

/** Runs once the page has everything that it needs itself. */
export function afterLoad(run: () => void, signal?: AbortSignal): void {
  const soon = () => setTimeout(() => signal?.aborted || run());
  if (document.readyState === "complete") soon();
  else addEventListener("load", soon, { once: true });
}

/** A new deploy removes the files that an old page asks for. */
export async function reloadIfOutdated(): Promise<void> {
  const page = await fetch(location.href, { cache: "reload" }).catch(() => undefined);
  if (page?.ok && !(await page.text()).includes(settings.build)) location.reload();
}

class Page extends HTMLElement {
  connectedCallback(): void {
    // A page from another build must not meet this build's script and engine.
    if (this.dataset.build !== settings.build) {
      location.reload();
      return;
    }
    // Material notes any late scrolling of the old page as this one's, and would jump there.
    if (followingLinkTo === location.href) history.replaceState(null, "");
    followingLinkTo = "";
    if (this.dataset.game) session.set("game", this.dataset.game);
    addPinButtons();
    const game = session.get("game");
    for (const link of document.querySelectorAll<HTMLAnchorElement>(".sf-dock a")) {
      const { inGame } = link.dataset;
      link.href =
        inGame !== undefined && game in settings.games ? address(`${game}/${inGame}`) : link.href;
      link.ariaCurrent = link.pathname === location.pathname ? "page" : null;
    }
  }
}

customElements.define("sf-page", Page);
