// One worker that runs the Python core.
import type { FromWorker, ToWorker } from "./messages";
import { address, root, settings } from "./site";

export class Python {
  readonly ready: Promise<string>;
  readonly #worker = new Worker(address(settings.worker), { type: "module" });
  readonly #waiting = new Map<number, { resolve(reply: string): void; reject(why: Error): void }>();
  #lastId = 0;

  constructor(onProgress?: (share: number) => void) {
    this.ready = new Promise((resolve, reject) => {
      this.#worker.onerror = (event) => reject(new Error(event.message ?? "no connection"));
      this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("progress" in data) onProgress?.(data.progress);
        else if ("ready" in data) resolve(data.ready);
        else if ("failed" in data) reject(new Error(data.failed));
        else {
          const asker = this.#waiting.get(data.id);
          this.#waiting.delete(data.id);
          if (data.reply === undefined) asker?.reject(new Error(data.error));
          else asker?.resolve(data.reply);
        }
      };
    });
    this.#send({
      boot: {
        runtime: address(settings.runtime),
        library: address(settings.library),
        rules: address(settings.rules),
        engineBytes: settings.engineBytes,
        cache: `starfarer-snapshot-${root.pathname}`,
      },
    });
  }

  async ask<T>(request: object): Promise<T> {
    const id = ++this.#lastId;
    const reply = new Promise<string>((resolve, reject) =>
      this.#waiting.set(id, { resolve, reject }),
    );
    this.#send({ id, request: JSON.stringify(request) });
    return JSON.parse(await reply);
  }

  stop(): void {
    this.#worker.terminate();
  }

  #send(message: ToWorker): void {
    this.#worker.postMessage(message);
  }
}
