/** Between these, the power of ten that brings a number to 17 whole digits is an exact double. */
const LEAST_POWER = -19;
const LEAST = 2 ** LEAST_POWER;
const LIMIT = 1e15;
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
/** Far above the rounding of the few inexact steps, in units of the 17th digit. */
const DOUBT = 1e-6;

/** For the numbers from each power of two to the next: the least exponent of ten, and half the gap between doubles. */
const BINADES = Array.from({ length: 69 }, (_, binade) => LEAST * 2 ** binade);
const LEAST_EXPONENTS = Int8Array.from(BINADES, (least) => Math.floor(Math.log10(least)));
const HALF_GAPS = Float64Array.from(BINADES, (least) => (least * Number.EPSILON) / 2);

const bits = new DataView(new ArrayBuffer(8));

/**
 * The digits that `String` gives a number, found several times faster and with no string: of the decimals that read
 * back as the number, the shortest, and of those the nearest. They are padded with zeros to 17.
 */
export class ShortestDecimal {
  /** The first nine digits, and the other eight. */
  head = 0;
  tail = 0;
  /** The power of ten of the first digit. */
  exponent = 0;

  /** False for a number that is out of range, or too close to call. */
  find(value: number): boolean {
    if (!(value >= LEAST && value < LIMIT)) return false;
    bits.setFloat64(0, value, true);
    const binade = (bits.getUint16(6, true) >>> 4) - 1023 - LEAST_POWER;
    let exponent = LEAST_EXPONENTS[binade];
    exponent += +(value * POWERS_OF_TEN[16 - exponent] >= 1e17);
    const scale = POWERS_OF_TEN[16 - exponent];

    const scaled = value * scale;
    const head = Math.floor(scaled * 1e-8);
    const exactTail = scaled - head * 1e8 + productError(value, scale);
    // Whatever is within half the gap between doubles reads back as this one. The gap below a power of two is smaller,
    // but those in range have at most 15 digits, and are found exactly.
    const reach = HALF_GAPS[binade] * scale;

    // The reach is from 0.55 to 11.2, so it holds a whole number, and at most one hundred. Which step is the largest
    // with a multiple in reach is a coin toss, so it is found with no branch.
    const toHundred = Math.abs(nearestWhole(exactTail * 0.01) * 100 - exactTail);
    const toTen = Math.abs(nearestWhole(exactTail * 0.1) * 10 - exactTail);
    const step = POWERS_OF_TEN[+(toHundred < reach) + +(toTen < reach)];
    const tail = nearestWhole(exactTail / step) * step;
    if (isClose(toHundred, reach) || isClose(toTen, reach) || isClose(Math.abs(tail - exactTail), step / 2))
      return false;

    const carry = +(tail >= 1e8) - +(tail < 0);
    this.head = (head + carry) | 0;
    this.tail = (tail - carry * 1e8) | 0;
    this.exponent = exponent;
    return this.head >= 1e8 && this.head < 1e9;
  }
}

function nearestWhole(value: number): number {
  return Math.floor(value + 0.5);
}

function isClose(a: number, b: number): boolean {
  return Math.abs(a - b) < DOUBT;
}

/** Exactly what rounding takes from `a * b`, by Dekker's method: halves of 26 bits multiply with no rounding. */
function productError(a: number, b: number): number {
  const aHigh = highHalf(a);
  const bHigh = highHalf(b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

function highHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}
