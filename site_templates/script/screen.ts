// The GM screen. Its layout is its address, and its cards are cut from the site's own pages.
import { LiveElement } from "./live";
import { locationChanges } from "./navigation";
import { currentPins, defaultPins, rememberPins } from "./pins";
import { address, find, make, on, settings } from "./site";
import { read, write } from "./storage";

const MAX_PINS = 100;
const ROW_HEIGHT = 20;
const sizes = new ResizeObserver((entries) => {
  for (const card of entries.map(({ target }) => target as HTMLElement)) {
    card.style.setProperty("--rows", String(Math.ceil(card.offsetHeight / ROW_HEIGHT) + 1));
  }
});
const pages = new Map<string, Promise<Document>>();

async function fetchPage(url: string): Promise<Document> {
  const response = await fetch(url);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const scope of [
    page,
    ...[...page.querySelectorAll("template")].map((each) => each.content),
  ]) {
    for (const link of scope.querySelectorAll("[href], [src]")) {
      const name = link.hasAttribute("href") ? "href" : "src";
      link.setAttribute(name, new URL(link.getAttribute(name) ?? "", url).href);
    }
  }
  return page;
}

/** A heading brings everything up to the next heading that is not below it. */
function partsOf(start: Element): Element[] {
  if (!/^H[1-6]$/.test(start.tagName)) return [start.closest(".sf-tool") ?? start];
  const parts = [start];
  for (let next = start.nextElementSibling; next; next = next.nextElementSibling) {
    if (/^H[1-6]$/.test(next.tagName) && next.tagName <= start.tagName) break;
    parts.push(next);
  }
  return parts;
}

async function contentOf(pin: string): Promise<Node[]> {
  const [path = "", id = ""] = pin.split("~");
  if (path === "own") {
    const tool = find<HTMLTemplateElement>("#sf-own-table").content.cloneNode(
      true,
    ) as DocumentFragment;
    find("sf-widget", tool).id += `-${id.slice(-12)}`;
    find("[name=shared]", tool).setAttribute("value", id);
    return [tool];
  }
  // A screen can come from anyone's link, so only this site's own pages are ever fetched.
  if (!/^[a-z0-9-]+(\/[a-z0-9-]+)*$/.test(path)) throw new Error("Not a page");
  const url = address(`${path}/`);
  const page = pages.get(url) ?? fetchPage(url);
  pages.set(url, page);
  page.catch(() => pages.delete(url));
  const start = (await page).querySelector(`article #${CSS.escape(id)}`);
  if (!start) throw new Error("Not on the page");
  const title = (start as HTMLElement).dataset.title;
  const parts = partsOf(start).map((part) => document.importNode(part, true));
  // A table's own page shows its title as a heading, outside the part that is pinned.
  for (const part of parts) part.querySelector(".sf-table__title")?.removeAttribute("hidden");
  return title ? [make("h2", "", title), ...parts] : parts;
}

class Screen extends LiveElement {
  readonly #cards = new Map<string, HTMLElement>();
  #pins = currentPins();
  readonly #earlier: string[][] = [];

  constructor() {
    super();
    on(this, "click", "[data-move]", (button, event) => {
      // The next card slides under a double tap.
      if (button.dataset.move === "off" && (event as MouseEvent).detail > 1) return;
      const pin = button.closest<HTMLElement>("[data-pin]")?.dataset.pin ?? "";
      const pins = this.#pins.filter((each) => each !== pin);
      const place = this.#pins.indexOf(pin) + Number(button.dataset.move);
      if (button.dataset.move !== "off") pins.splice(Math.max(0, place), 0, pin);
      this.#show(pins, true);
      (button.isConnected ? button : find("[data-arrange]", this)).focus();
    });
    on(this, "click", "[data-default]", ({ dataset }) => {
      write({ "gm-game": dataset.default ?? "" });
      this.#show(defaultPins(dataset.default), true);
    });
    on(this, "click", "[data-undo]", () => {
      this.#pins = this.#earlier.pop() ?? this.#pins;
      this.#show(this.#pins, true);
      find("[data-arrange]", this).focus();
    });
    on(this, "click", "[data-arrange]", (button) => {
      button.ariaPressed = String(this.classList.toggle("sf-arranging"));
    });
  }

  start(signal: AbortSignal): void {
    locationChanges.addEventListener("change", () => this.#follow(), { signal });
    signal.addEventListener("abort", () => sizes.disconnect());
    this.#follow();
  }

  #follow(): void {
    const hash = decodeURIComponent(location.hash.slice(1).replace(/%(?![0-7][0-9a-f])/gi, ""));
    if (hash in settings.screens && read(["gm-game"])["gm-game"] !== hash)
      write({ "gm-game": hash });
    if (hash.startsWith("pins=")) this.#show(hash.slice(5).split(","), false);
    else this.#show(hash in settings.screens ? defaultPins(hash) : currentPins(), false);
  }

  #show(wanted: string[], changed: boolean): void {
    const before = this.#pins;
    this.#pins = [...new Set(wanted.filter(Boolean))].slice(0, MAX_PINS);
    if (before.join() !== this.#pins.join()) this.#earlier.push(before);
    find("[data-undo]", this).hidden = !this.#earlier.length;
    rememberPins(this.#pins, changed);
    history.replaceState(history.state, "", `#pins=${this.#pins.join(",")}`);
    const board = find(".sf-screen", this);
    const cards = this.#pins.map((pin) => this.#cards.get(pin) ?? this.#card(pin));
    for (const card of [...board.children]) if (!cards.includes(card as HTMLElement)) card.remove();
    cards.forEach((card, place) => {
      if (board.children[place] !== card) board.insertBefore(card, board.children[place] ?? null);
    });
  }

  #card(pin: string): HTMLElement {
    const card = make(
      "section",
      "sf-screen__card",
      find<HTMLTemplateElement>("#sf-card-controls").content.cloneNode(true),
    );
    card.dataset.pin = pin;
    sizes.observe(card);
    this.#cards.set(pin, card);
    contentOf(pin).then(
      (content) => card.append(...content),
      () => {
        this.#cards.delete(pin);
        card.append(
          make(
            "p",
            "sf-warning",
            `This could not be loaded: ${pin.slice(0, 80)}. It may have moved, or you may be offline.`,
          ),
        );
      },
    );
    return card;
  }
}

customElements.define("sf-screen", Screen);
