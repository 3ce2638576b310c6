// The service worker. It serves one whole build, and swaps to the next only when asked.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { getCacheKeyForURL, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** The build writes FILES in above this script. */
declare const self: ServiceWorkerGlobalScope & { FILES: PrecacheEntry[] };

setCacheNameDetails({ prefix: "starfarer" });
precacheAndRoute(self.FILES, { ignoreURLParametersMatching: [/./], cleanURLs: false });
clientsClaim();

// A static host adds a page's missing last slash, so offline this has to.
self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.mode !== "navigate" || !getCacheKeyForURL(`${url.pathname}/index.html`)) return;
  url.pathname += "/";
  event.respondWith(Response.redirect(url));
});

self.addEventListener("message", () => self.skipWaiting());
