/** Plays a test's games. It runs in a worker, so that the page stays alive meanwhile. */
import { Rules, Scenario, Study } from "galloper";
import { messageOf } from "../parts/fault";
import type { Findings, Job, News } from "./job";

/** Milliseconds. Longer batches are quicker, but Stop waits for one to end. */
const batchTime = 200;

let isStopped = false;

const tell = (news: News) => postMessage(news);

function findingsOf(study: Study, { title, games }: Job): Findings {
  const report = study.report({ title, interrupted: study.games < games });
  const { summary } = report;
  return {
    summary,
    html: report.toHtml(),
    csv: report.toCsv(),
    charts: summary.charts.map(({ measure, title }) => ({ title, svg: report.toSvg(measure) })),
  };
}

async function run(job: Job): Promise<Findings> {
  const study = new Study(Scenario.fromText(job.roster), {
    seed: job.seed,
    commander: job.commander,
    rules: Rules.fromText(job.rules),
    variants: job.variants.map(({ rules, ...variant }) => ({
      ...variant,
      rules: rules === undefined ? undefined : Rules.fromText(rules),
    })),
  });
  for (let batch = 1; study.games < job.games && !isStopped;) {
    const began = performance.now();
    study.play(Math.min(batch, job.games - study.games));
    if (performance.now() - began < batchTime / 2) batch *= 2;
    tell({ played: study.games });
    // A message from the page is heard only between tasks.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return findingsOf(study, job);
}

addEventListener("message", ({ data }: MessageEvent<Job | "stop">) => {
  if (data === "stop") isStopped = true;
  else
    run(data).then(
      (findings) => tell({ findings }),
      (error: unknown) => tell({ fault: messageOf(error) }),
    );
});
tell("ready");
