/** A worker that dies on its first call, in the way that the call's first argument names. */
export default function dieOnCall(port) {
  return new Promise(() => {
    port.on("message", ({ argumentList: [death] }) => {
      if (death.value === "exit") process.exit(1);
      throw new Error("uncaught");
    });
  });
}
