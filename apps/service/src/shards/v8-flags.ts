import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";

/**
 * V8 starts a full collection each time buffers and heap together have grown by a share of the heap. A worker's heap
 * is a few megabytes and its batches are buffers, so it would collect several times a second and find next to nothing.
 * This fixes the growth at the most that V8 itself ever allows, four times.
 *
 * Call it once the threads are up: any change of flags makes Node compile its own modules anew.
 */
export function collectLessOften(): void {
  setFlagsFromString("--heap-growing-percent=300");
}

/**
 * V8 optimises hot code on threads of its own, and goes on interpreting it meanwhile. When workers fill every core,
 * that slow code only takes the cores from the compiler, so each worker does better to stop and compile.
 *
 * Call it before the threads start: each reads the setting once. It is not for a service, whose reads would wait.
 */
export function compileInPlaceIfCrowded(workers: number): void {
  if (workers >= availableParallelism()) setFlagsFromString("--no-concurrent-recompilation");
}
