import { render } from "preact";
import { startClock } from "./live/session.ts";
import { App } from "./views/app.tsx";

startClock();
render(<App isGenerated={"generated" in document.body.dataset} />, document.body);
