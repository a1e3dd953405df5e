/** Events as plain columns, grouped by entity, and within one in order of time and then of arrival. */
export interface EventColumns<Payload = unknown> {
  entities: Int32Array;
  times: Float64Array;
  weights: Float64Array;
  arrivals: Uint32Array;
  /** Positions in `typeNames`. */
  types: Int32Array;
  typeNames: string[];
  /** An event's features run from `featureOffsets[event]` to `featureOffsets[event + 1]`. */
  featureOffsets: Uint32Array;
  /** Positions in `featureNames`. */
  features: Int32Array;
  featureNames: string[];
  /** Only for the events that have one. */
  payloads: [event: number, payload: Payload][];
}
