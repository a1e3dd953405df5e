import { type Batch, type Column, type DataType, Type } from "@uwdata/flechette";

/** Their values may overlap, so a small body could stand for any amount of work. */
const UNREAD_TYPES: number[] = [Type.ListView, Type.LargeListView, Type.Union, Type.RunEndEncoded];

const isChecked = new WeakSet<Column<unknown>>();

/** The values that a dictionary column's batch is keys into. Many batches may share them. */
export function dictionaryOf(batch: Batch<unknown>): Column<unknown> {
  return (batch as Batch<unknown> & { dictionary: Column<unknown> }).dictionary;
}

/** Throws unless each value of a column's batch lies within its buffers, after the one before it. */
export function checkBatch(batch: Batch<unknown>): void {
  const { length, offsets, values, children } = batch;
  const type: DataType = batch.type;
  if (UNREAD_TYPES.includes(type.typeId)) throw new Error("unions, list views and run-end columns are not read");
  const available = children?.[0]?.length ?? values?.length ?? length;
  let used = length;
  if (type.typeId === Type.FixedSizeList) used = length * type.stride;
  if (offsets !== undefined && length > 0) {
    used = offsets[0] >= 0 && neverFall(offsets, length) ? Number(offsets[length]) : Number.NaN;
  }
  if (type.typeId === Type.Bool) used = length / 8;
  if (!(used >= 0 && used <= available)) throw new Error("a column's values lie outside its buffers");
  if (type.typeId === Type.Dictionary && !isChecked.has(dictionaryOf(batch))) {
    isChecked.add(dictionaryOf(batch));
    for (const words of dictionaryOf(batch).data) checkBatch(words);
  }
  for (const child of children ?? []) checkBatch(child);
}

function neverFall(offsets: ArrayLike<number | bigint>, length: number): boolean {
  for (let row = 0; row < length; row++) if (offsets[row] > offsets[row + 1]) return false;
  return true;
}
