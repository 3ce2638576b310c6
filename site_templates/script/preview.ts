// Under `starfarer serve`, reload when the site has been rebuilt.
import { forgetOfflineCopy } from "./offline";
import { address, settings } from "./site";

let builds: EventSource | undefined;

function listen(): void {
  // A browser has few connections for one server, so hidden tabs give theirs up.
  builds?.close();
  if (document.hidden || !navigator.onLine) return;
  builds = new EventSource(address("builds"));
  builds.onerror = () => builds?.close();
  builds.onmessage = async ({ data }) => {
    if (data === settings.build) return;
    await forgetOfflineCopy();
    location.reload();
  };
}

if (settings.preview) {
  listen();
  document.addEventListener("visibilitychange", listen);
}
