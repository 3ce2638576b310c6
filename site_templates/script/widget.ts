// The one element behind every tool. It queues actions for the core and paints what comes back.
import { base64Of, carryOut } from "./effects";
import * as engine from "./engine";
import { exchange } from "./exchange";
import { runJob } from "./jobs";
import { LiveElement } from "./live";
import { log } from "./log";
import { locationChanges } from "./navigation";
import { isKeptOffline, keepOfflineAfterUse } from "./offline";
import { entropy } from "./random";
import { ReadyMadePool } from "./ready_made";
import { lineElement, lineText, toast } from "./result";
import { find, on, root, settings } from "./site";
import { session, watch } from "./storage";
import { drawFor } from "./table";

interface Step {
  action: string;
  fields?: Record<string, string>;
  payload?: string;
  fragment: string;
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
const painter = () => import("./paint");

class Widget extends LiveElement {
  readonly #queue: Step[] = [];
  readonly #key = `${location.pathname}#${this.id}`;
  #state = "";
  #reads = ["house-rules"];
  #job?: string;
  #pool?: ReadyMadePool;

  constructor() {
    super();
    const saved = session.get(this.#key);
    if (saved.startsWith(settings.build)) this.#state = saved.slice(settings.build.length);
    const own =
      (handle: (element: HTMLElement, event: Event) => void) =>
      (element: HTMLElement, event: Event) =>
        element.closest("sf-widget") === this &&
        !element.closest("sf-table") &&
        handle(element, event);
    on(
      this,
      "click",
      "[data-action]",
      own((button, event) => {
        // The second half of a double tap would land on the next row, or pay out twice.
        if (!("once" in button.dataset && (event as MouseEvent).detail > 1))
          this.#tap(button.dataset.action ?? "");
      }),
    );
    on(
      this,
      "click",
      "[data-fill]",
      own((button) => this.#quickRoll(button)),
    );
    on(
      this,
      "input",
      "[name]",
      own((control) => this.#edit(control as Control)),
    );
    on(
      this,
      "keydown",
      "input",
      own((input, event) => this.#enter(input, event as KeyboardEvent)),
    );
    on(this, "submit", "form", (_, event) => event.preventDefault());
    this.ondragover = (event) => void (this.querySelector("[type=file]") && event.preventDefault());
    this.ondrop = (event) => {
      if (!event.dataTransfer?.files.length || !this.querySelector("[type=file]")) return;
      event.preventDefault();
      this.#open(find("[type=file]", this), event.dataTransfer.files);
    };
  }

  start(signal: AbortSignal): void {
    const { eager, readyMade } = this.dataset;
    const refresh = (action: string) => this.#enqueue(action, { fields: undefined });
    watch(
      () => this.#reads,
      () => this.#state && refresh("refresh"),
      signal,
      this,
    );
    if (readyMade && !engine.isReady() && !isKeptOffline()) this.#pool = new ReadyMadePool(this);
    if (eager !== undefined || this.#state)
      this.#enqueue("open", this.#state ? { fields: undefined } : {});
    if (eager !== undefined)
      locationChanges.addEventListener("change", () => refresh("open"), { signal });
    // On a GM screen, the tables beside this tool must not wait for the engine's download.
    if (eager === "needed" && !this.closest("sf-screen")) engine.start();
    else if (eager !== undefined || this.#state) engine.startUnasked(signal);
    if (readyMade && location.hash === "#roll") {
      carryOut({ fragment: "" }, true);
      this.#tap("roll");
    }
  }

  #fields(): Record<string, string> {
    const controls = [...this.querySelectorAll<HTMLInputElement>("[name]:not([type=file])")];
    const value = (each: HTMLInputElement) =>
      each.type !== "checkbox" || each.checked ? each.value : "";
    return Object.fromEntries(controls.map((each) => [each.name, value(each)]));
  }

  async #tap(action: string): Promise<void> {
    keepOfflineAfterUse(engine.whenReady);
    const pool = action === "roll" && !engine.isReady() && !this.#fields().seed && this.#pool;
    const readyMade = pool && (await pool.take());
    if (!readyMade || engine.isReady()) {
      this.#enqueue(action);
      return engine.keepTap();
    }
    this.#showReadyMade(readyMade.html);
    carryOut(readyMade, false);
    this.#enqueue(readyMade.takeOver);
    engine.startUnasked();
  }

  /** Swapped in whole, so that the first character does not wait for the morphing code. */
  #showReadyMade(html: string): void {
    const focused = this.contains(document.activeElement) && document.activeElement?.id;
    const output = find("output", this);
    this.innerHTML = html;
    const fresh = find("output", this);
    fresh.replaceWith(output);
    output.replaceChildren(...fresh.childNodes);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  #quickRoll(button: HTMLElement): void {
    const line = drawFor(button);
    find<Control>(`[name=${button.dataset.fill}]`, this).value = line.label;
    find("output", this).replaceChildren(lineElement(line));
    log({ game: button.dataset.game ?? "", text: lineText(line) });
    this.#enqueue(`drawn:${line.total}`);
    keepOfflineAfterUse(engine.whenReady);
  }

  #edit(control: Control): void {
    if (control instanceof HTMLInputElement && control.files) this.#open(control, control.files);
    else this.#enqueue(`edit:${control.name}`);
    engine.start();
  }

  #enter(input: HTMLElement, event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || input.matches("[type=file]")) return;
    event.preventDefault();
    const action = input.closest<HTMLElement>("[data-enter]")?.dataset.enter;
    if (action) this.#tap(action);
  }

  async #open(picker: HTMLInputElement, files: FileList): Promise<void> {
    for (const file of [...files]) {
      // One byte past the limit is enough for the core to refuse it.
      const payload = await base64Of(file.slice(0, Number(picker.dataset.limit) + 1));
      this.#enqueue(`${picker.name}:${file.name}`, { payload });
    }
    picker.value = "";
  }

  #enqueue(action: string, extra: Partial<Step> = {}): void {
    const repeats = this.#queue.length > 1 && this.#queue.at(-1)?.action === action;
    if (repeats && /^(edit:|refresh)/.test(action)) this.#queue.pop();
    const step = { action, fields: this.#fields(), fragment: location.hash.slice(1), ...extra };
    if (this.#queue.push(step) === 1) this.#drain();
  }

  async #drain(): Promise<void> {
    await engine.whenReady;
    for (let step = this.#queue[0]; step; step = this.#queue[0]) {
      try {
        await this.#play(step);
      } catch (error) {
        toast("Sorry: the tool failed at that. Nothing was changed.");
        console.error(error);
      }
      this.#queue.shift();
    }
  }

  async #play(step: Step): Promise<void> {
    const { name: widget, game } = this.dataset;
    const context = {
      widget,
      game,
      uid: this.id.replace("tool-", ""),
      state: this.#state,
      seed: entropy(),
      root: root.href,
      now: Date.now(),
    };
    const [reply, { paint }] = await Promise.all([
      exchange({ ...context, ...step }, this.#reads, this),
      painter(),
    ]);
    this.#state = reply.state;
    this.#reads = reply.reads;
    const overtaken = this.#queue.length > 1;
    // Steps that only catch up with the page would flash what it has already moved on from.
    if (!(overtaken && /^(open|adopt)/.test(step.action))) {
      const typing = /^(edit:|job)/.test(step.action);
      const edited = this.#queue.slice(1).map(({ action }) => action);
      const isNewer = (control: Element) => edited.includes(`edit:${control.getAttribute("name")}`);
      paint(
        this,
        reply.html,
        (control) => isNewer(control) || (typing && control === document.activeElement),
      );
    }
    carryOut(reply, this.isConnected);
    session.set(this.#key, settings.build + reply.state);
    this.#follow(reply.job);
    this.dispatchEvent(new Event("painted"));
  }

  async #follow(job?: string): Promise<void> {
    if (job === this.#job) return;
    this.#job = job;
    const wanted = () => this.#job === job && this.isConnected;
    const payload =
      job && (await runJob(job, wanted).catch(() => toast("The odds could not be worked out.")));
    if (payload && wanted()) this.#enqueue("job", { payload });
  }
}

engine.whenReady.then(painter);
customElements.define("sf-widget", Widget);
