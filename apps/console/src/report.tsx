import { render } from "preact";
import { nowMs } from "./format/now.ts";
import { Report } from "./report/report.tsx";
import type { ReportData } from "./report/report-data.ts";

const data: ReportData = JSON.parse(document.getElementById("report")?.textContent as string);
if (data.at !== null) nowMs.value = Date.parse(data.at);
render(<Report data={data} />, document.body.appendChild(document.createElement("div")));
