import { ModelChange, ModelChangeQuery, ModelDocument } from "@ebbline/client/wire";
import { modelFromText } from "../../model-file/load-model.ts";
import { HTTP_LIMITS } from "../limits.ts";
import { type Route, route } from "../route.ts";

export const modelRoutes: Route[] = [
  route({
    name: "model",
    method: "GET",
    path: "/v1/model",
    summary: "Read the model",
    reply: ModelDocument,
    handle: (_call, { service }) => service.model.document as ModelDocument,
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
    handle({ bytes, query }, { service }) {
      const { model, source } = modelFromText(new TextDecoder().decode(bytes));
      return service.setModel({ checked: model, document: source }, query);
    },
  }),
];
