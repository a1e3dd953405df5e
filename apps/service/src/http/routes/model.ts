import { ModelChange, ModelChangeQuery, ModelDocument, ModelText } from "@ebbline/client/wire";
import pLimit from "p-limit";
import { ModelReader } from "../../model-file/model-reader.ts";
import { modelText } from "../../model-file/model-text.ts";
import type { ServedModel } from "../../service.ts";
import { partOf } from "../../shards/pool.ts";
import { threadPool } from "../../shards/thread-pool.ts";
import { HTTP_LIMITS } from "../limits.ts";
import { type Route, route } from "../route.ts";

/** Parsing cannot pause, and past this size it would hold up every request. */
const LARGE_MODEL_BYTES = 16 << 10;
const inTurn = pLimit(1);

function readModel(bytes: Uint8Array): ServedModel | Promise<ServedModel> {
  if (bytes.length <= LARGE_MODEL_BYTES) return new ModelReader().read(bytes);
  return inTurn(async () => {
    const pool = await threadPool(1);
    return partOf(pool.start(), "model")
      .read(bytes)
      .finally(() => pool.close());
  });
}

/** The console asks every few seconds, and a large model is slow to lay out. */
const texts = new WeakMap<ServedModel, string>();

export const modelRoutes: Route[] = [
  route({
    name: "model",
    method: "GET",
    path: "/v1/model",
    summary: "Read the model",
    reply: ModelDocument,
    handle: async (_call, { service }) => (await service.readModel()).document as ModelDocument,
  }),
  route({
    name: "modelText",
    method: "GET",
    path: "/v1/model/text",
    summary: "Read the model as YAML, with its comments",
    reply: ModelText,
    async handle(_call, { service }) {
      const model = await service.readModel();
      const text = texts.get(model) ?? modelText(model);
      texts.set(model, text);
      return { text };
    },
  }),
  route({
    name: "setModel",
    method: "PUT",
    path: "/v1/model",
    summary: "Change the model while it serves, or see which flags that would change",
    query: ModelChangeQuery,
    accepts: ["application/json", "application/yaml"],
    maxBodyBytes: HTTP_LIMITS.modelBodyBytes,
    reply: ModelChange,
    handle: async ({ bytes, query }, { service }) => service.setModel(await readModel(bytes), query),
  }),
];
