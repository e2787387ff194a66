import type { Reply } from '../generated/protocol';
import { askToPersist } from '../profile/persistence';
import type { Link, Request } from '../session/transport';
import { t } from '../text/messages';
import type { Halt, Outcome } from './halt';

/** Carries requests to the engine's worker, and starts another if that one fails. */
export class EngineLink implements Link {
  #worker: Worker | null = null;
  #waiting = new Set<(error: Error) => void>();
  #isClosed = false;
  #hasAskedToPersist = false;

  constructor(private readonly onhalt: (halt: Halt) => void) {}

  outage(): string {
    return t('standalone-outage');
  }

  async transport(request: Request): Promise<Reply> {
    const outcome = await this.#send(JSON.stringify(request));
    if ('halt' in outcome) {
      this.onhalt(outcome.halt);
      return unanswered();
    }
    if ('revision' in request) this.#askToPersist();
    return JSON.parse(outcome.reply);
  }

  /** No request is answered from now on, so nothing goes on retrying. */
  close(): void {
    this.#isClosed = true;
    this.#worker?.terminate();
  }

  #send(request: string): Promise<Outcome> {
    if (this.#isClosed) return unanswered();
    const worker = (this.#worker ??= this.#start());
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      port1.onmessage = ({ data }) => {
        this.#waiting.delete(reject);
        port1.close();
        resolve(data);
      };
      worker.postMessage(request, [port2]);
    });
  }

  #start(): Worker {
    const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), {
      name: 'engine',
      type: 'module',
    });
    worker.addEventListener('error', ({ message }) => {
      if (worker !== this.#worker) return;
      worker.terminate();
      this.#worker = null;
      for (const reject of this.#waiting) reject(new Error(message || 'its script did not load'));
      this.#waiting.clear();
    });
    return worker;
  }

  /** Called at the first command, when there is a save to keep. */
  #askToPersist(): void {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    void askToPersist();
  }
}

function unanswered(): Promise<never> {
  return new Promise(() => {});
}
