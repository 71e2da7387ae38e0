import { busy } from './busy';

export interface LineLimits {
  atOnce: number;
  /** Past this many, a newcomer is refused. */
  mostWaiting?: number;
  /** Likewise once the first in line has waited this long. So a burst waits, and a flood does not. */
  slowAfterMs?: number;
}

interface Turn {
  /** Work that has not begun is dropped when this aborts. */
  signal?: AbortSignal;
  /** It goes ahead of all that are not. */
  urgent?: boolean;
  /** How many of the places it takes. */
  weight?: number;
}

interface Waiter extends Required<Omit<Turn, 'signal'>> {
  since: number;
  begin(): void;
}

/** Runs a few things at once, in order of arrival. It refuses at the door, never after a wait. */
export class Line {
  private taken = 0;
  private readonly waiting: Waiter[] = [];

  constructor(private readonly limits: LineLimits) {}

  get isIdle(): boolean {
    return this.taken === 0;
  }

  async run<T>(work: () => Promise<T>, turn: Turn = {}): Promise<T> {
    const { signal, urgent = false, weight = 1 } = turn;
    signal?.throwIfAborted();
    if (this.waiting.length === 0 && this.fits(weight)) this.taken += weight;
    else if (this.isFull()) throw busy();
    else await this.wait({ urgent, weight }, signal);
    try {
      return await work();
    } finally {
      this.taken -= weight;
      this.admit();
    }
  }

  private fits(weight: number): boolean {
    return this.taken + weight <= this.limits.atOnce;
  }

  private isFull(): boolean {
    const { mostWaiting = Infinity, slowAfterMs = Infinity } = this.limits;
    const [first] = this.waiting;
    const waitedMs = first ? performance.now() - first.since : 0;
    return this.waiting.length >= mostWaiting || waitedMs > slowAfterMs;
  }

  private wait(turn: Pick<Waiter, 'urgent' | 'weight'>, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.waiting.splice(this.waiting.indexOf(waiter), 1);
        reject(signal?.reason);
        this.admit();
      };
      const waiter = {
        ...turn,
        since: performance.now(),
        begin() {
          signal?.removeEventListener('abort', leave);
          resolve();
        },
      };
      signal?.addEventListener('abort', leave, { once: true });
      const place = turn.urgent
        ? this.waiting.findLastIndex(({ urgent }) => urgent) + 1
        : this.waiting.length;
      this.waiting.splice(place, 0, waiter);
      this.admit();
    });
  }

  /** Strictly in order, so that light work never starves heavy work. */
  private admit(): void {
    for (let [next] = this.waiting; next && this.fits(next.weight); [next] = this.waiting) {
      this.taken += next.weight;
      this.waiting.shift();
      next.begin();
    }
  }
}

/** A line for each key, such as a member or a row, which exists only while it is in use. */
export class Lines {
  private readonly lines = new Map<string, Line>();

  constructor(private readonly limits: LineLimits) {}

  run<T>(key: string, work: () => Promise<T>, turn?: Turn): Promise<T> {
    const line = this.lines.get(key) ?? new Line(this.limits);
    this.lines.set(key, line);
    return line.run(work, turn).finally(() => {
      if (line.isIdle && this.lines.get(key) === line) this.lines.delete(key);
    });
  }
}
