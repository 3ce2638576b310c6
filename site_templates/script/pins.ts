// A GM screen's layout, and the buttons that pin things to it from any page.
// A pin is a page's address, then ~ and the id of a part of that page; or own~ and a packed table.
import { toast } from "./result";
import { address, make, root, settings } from "./site";
import { read, session, write } from "./storage";

const KEY = "screen";
export const SCREEN_PAGE = "gm/screen/";

export const defaultPins = (game = ""): string[] =>
  settings.screens[game] ??
  settings.screens[session.get("game")] ??
  Object.values(settings.screens)[0] ??
  [];

/** The screen that this tab last showed, or else the one that was last changed. */
export function currentPins(): string[] {
  try {
    const { pins } = JSON.parse(session.get(KEY) || read([KEY])[KEY] || "{}");
    return pins.map(String);
  } catch {
    return defaultPins();
  }
}

export function rememberPins(pins: string[], changed: boolean): void {
  const text = JSON.stringify({ format_version: 1, pins });
  session.set(KEY, text);
  if (changed) write({ [KEY]: text });
}

export function pin(name: string): void {
  rememberPins([...new Set([...currentPins(), name])], true);
  const link = make("a", "", "Open the screen");
  link.setAttribute("href", address(SCREEN_PAGE));
  toast(make("span", "", "Pinned. ", link));
}

export function addPinButtons(): void {
  const page = location.pathname.slice(root.pathname.length).replace(/\/(index\.html)?$/, "");
  const inGame = (page.split("/")[0] ?? "") in settings.games;
  const parts = `article :is(.sf-table[id], sf-widget[data-title]${inGame ? ", h2[id], h3[id]" : ""})`;
  for (const part of `${page}/` === SCREEN_PAGE
    ? []
    : document.querySelectorAll<HTMLElement>(parts)) {
    const isHeading = part.matches("h2, h3");
    if (isHeading && part.closest("sf-widget")) continue;
    const title = isHeading
      ? part.firstChild?.textContent
      : (part.querySelector("sf-table") ?? part).getAttribute("data-title");
    const button = make("button", "sf-pin");
    button.title = button.ariaLabel = `Pin ${title} to the GM screen`;
    button.onclick = () => pin(`${page}~${part.id}`);
    (part.matches("sf-widget") ? part.parentElement : part)?.append(button);
  }
}
