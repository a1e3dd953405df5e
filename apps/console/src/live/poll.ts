/** A question rests this many times as long as its answer took, so it can use only a small part of the service. */
const REST_FACTOR = 20;
const RETRY_MS = 1000;

interface Poll<Answer> {
  ask(signal: AbortSignal): Promise<Answer>;
  /** The least time between two questions. */
  everyMs: number;
  /** Holds back every question after the first. */
  isHeld(): boolean;
  /** Whether the same question may be answered a moment later. */
  isPassing(error: unknown): boolean;
  onAnswer(answer: Answer): void;
  onError(error: unknown): void;
}

/** Asks again and again, one question at a time, and less often the more the answers cost. Returns how to stop. */
export function poll<Answer>({ ask, everyMs, isHeld, isPassing, onAnswer, onError }: Poll<Answer>): () => void {
  const stopped = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastTookMs = 0;

  function rest(ms: number): void {
    timer = setTimeout(() => (isHeld() ? rest(RETRY_MS) : turn()), ms);
  }

  async function turn(): Promise<void> {
    const startMs = performance.now();
    try {
      const answer = await ask(stopped.signal);
      if (stopped.signal.aborted) return;
      const tookMs = performance.now() - startMs;
      // One slow answer may be chance, and earns a short rest. Two in a row are what the question costs.
      rest(Math.max(everyMs, 2 * tookMs, REST_FACTOR * Math.min(tookMs, lastTookMs)));
      lastTookMs = tookMs;
      onAnswer(answer);
    } catch (error) {
      if (stopped.signal.aborted) return;
      rest(isPassing(error) ? RETRY_MS : everyMs);
      onError(error);
    }
  }

  void turn();
  return () => {
    stopped.abort();
    clearTimeout(timer);
  };
}
