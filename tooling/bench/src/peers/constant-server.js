// Fastify answering every read with the JSON that it was started with: the most that a service built on it can do.
import Fastify from "fastify";

const [body] = process.argv.slice(2);
const server = Fastify().get("/v1/entities/:id", (_request, reply) => {
  reply.type("application/json").send(body);
});
console.log(`listening on ${await server.listen({ host: "127.0.0.1", port: 0 })}`);
