/** A test as the page hands it to a worker, and what comes back. All of it is plain data. */
import type { StudyOptions, Summary } from "galloper";
import { useEffect, useRef, useState } from "preact/hooks";

export interface Job {
  title: string;
  /** The scenario and the rules, as the texts of their files. */
  roster: string;
  rules: string;
  variants: { changes: Record<string, string>; rules?: string }[];
  seed: string;
  games: number;
  commander: StudyOptions["commander"];
}

export interface Findings {
  summary: Summary;
  html: string;
  csv: string;
  charts: { title: string; svg: string }[];
}

export type News = "ready" | { played: number } | { findings: Findings } | { fault: string };

export interface Progress {
  played: number;
  games: number;
  isStopping: boolean;
}

/** The page's own script, which finds that it is in a worker: see entry.ts. */
let program: string | undefined;

function startWorker(): Worker {
  const script = document.getElementById("program")?.textContent ?? "";
  program ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(program);
}

/** Runs one job at a time. The last findings stay until there are new ones. */
export function useJob() {
  const worker = useRef<Worker | null>(null);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [findings, setFindings] = useState<Findings>();
  const [fault, setFault] = useState<string>();
  useEffect(() => () => worker.current?.terminate(), []);

  const end = (why?: string) => {
    worker.current?.terminate();
    worker.current = null;
    setProgress(null);
    setFault(why);
  };

  const start = (job: Job) => {
    end();
    const started = (worker.current = startWorker());
    setProgress({ played: 0, games: job.games, isStopping: false });
    started.onerror = () => end("This browser would not play the games in the background.");
    started.onmessage = ({ data }: MessageEvent<News>) => {
      if (data === "ready") started.postMessage(job);
      else if ("played" in data) setProgress((now) => now && { ...now, ...data });
      else if ("fault" in data) end(data.fault);
      else {
        setFindings(data.findings);
        end();
      }
    };
  };

  /** The games played so far are reported on. One game can be long, so a second call gives up. */
  const stop = () => {
    if (progress?.played && !progress.isStopping) {
      worker.current?.postMessage("stop");
      setProgress({ ...progress, isStopping: true });
    } else end();
  };

  return { progress, findings, fault, start, stop };
}
