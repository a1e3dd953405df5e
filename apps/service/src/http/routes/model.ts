import { ModelDocument } from "@ebbline/client/wire";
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
];
