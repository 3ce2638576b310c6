/** An element whose listeners on the wider page end when it leaves the page. */
export abstract class LiveElement extends HTMLElement {
  #life?: AbortController;

  abstract start(signal: AbortSignal): void;

  connectedCallback(): void {
    this.#life = new AbortController();
    this.start(this.#life.signal);
  }

  disconnectedCallback(): void {
    this.#life?.abort();
  }
}
