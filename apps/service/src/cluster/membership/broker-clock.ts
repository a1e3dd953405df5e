import { systemClock, type WallClock } from "../../lifecycle/clock.ts";

const MOST_APART_MS = 5 * 60_000;

/**
 * The broker's time, so that machines whose clocks differ still agree. It runs on the monotonic clock, and each
 * renewal of the lease corrects it by the least that fits.
 */
export class BrokerClock implements WallClock {
  readonly after = systemClock.after;
  #offsetMs = Date.now() - performance.now();

  nowMs(): number {
    return Math.floor(performance.now() + this.#offsetMs);
  }

  /**
   * The broker's clock read `brokerMs` between two readings of the monotonic one. Time never runs back in the
   * journal, so one wrong clock must not carry it off: if this machine's disagrees, it returns why and changes nothing.
   */
  correct(brokerMs: number, fromMs: number, toMs: number): string | undefined {
    const ownMs = Date.now();
    if (ownMs - (toMs - fromMs) - brokerMs > MOST_APART_MS || brokerMs - ownMs > MOST_APART_MS) {
      const [own, broker] = [ownMs, brokerMs].map((ms) => new Date(ms).toISOString());
      return `This machine's clock reads ${own} and the broker's ${broker}, over 5 minutes apart. Set them right.`;
    }
    this.#offsetMs = Math.min(Math.max(this.#offsetMs, brokerMs - toMs), brokerMs + 1 - fromMs);
    return undefined;
  }
}
