/** A test's report, as the library words and draws it. */
import type { Summary } from "galloper";
import { useEffect, useRef } from "preact/hooks";
import { download } from "../keep/files";
import { capital } from "../words";
import type { Findings } from "./job";

const alignments: Partial<Record<string, string>> = { r: "figure", n: "note" };

/** Such a heading comes in the last of its columns, and spans the blank ones before it. */
function GroupHeads({ cells }: { cells: readonly string[] }) {
  const lasts = cells.flatMap((cell, column) => (cell ? [column] : []));
  return (
    <tr>
      <td />
      {lasts.map((last, index) => (
        <th class="group" colSpan={last - (lasts[index - 1] ?? 0)}>
          {cells[last]}
        </th>
      ))}
    </tr>
  );
}

function Figures({ table }: { table: Summary["tables"][number] }) {
  const { title, columns, heads, rows, moved } = table;
  const classOf = (column: number) => alignments[columns.charAt(column)];
  return (
    <div class="figures" role="region" aria-label={title || "More figures"} tabIndex={0}>
      <table>
        {title && <caption>{title}</caption>}
        <thead>
          {heads.slice(0, -1).map((cells) => (
            <GroupHeads cells={cells} />
          ))}
          <tr>
            {heads.at(-1)?.map((cell, column) =>
              cell ? (
                <th scope="col" class={classOf(column)}>
                  {cell}
                </th>
              ) : (
                <td />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(([head, ...cells], row) => (
            <tr class={moved[row] ? "moved" : undefined}>
              <th scope="row">{head}</th>
              {cells.map((cell, column) => (
                <td class={classOf(column + 1)}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Charts({ charts }: Pick<Findings, "charts">) {
  return (
    <div class="plates">
      {charts.map(({ title, svg }) => (
        <figure>
          <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={`Chart: ${title}`} />
          <button
            aria-label={`Download the chart: ${title}`}
            onClick={() => download(title, "svg", svg)}
          >
            Download the chart
          </button>
        </figure>
      ))}
    </div>
  );
}

const chartsShown = 2;

export function Report({ findings }: { findings: Findings }) {
  const { summary, html, csv, charts } = findings;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [findings]);
  return (
    <section class="stack report" aria-labelledby="report">
      <h2 class="ruled" id="report" tabIndex={-1} ref={heading}>
        The report
      </h2>
      <div class="title-box">
        <h3>{summary.title}</h3>
        <p class="verdict">{summary.answer}</p>
        <small>{summary.method}</small>
      </div>
      {summary.warnings.map((warning) => (
        <p class="remark">{capital(warning)}.</p>
      ))}
      <ul class="aside">
        {summary.runs.map((run) => (
          <li>{run}</li>
        ))}
      </ul>
      <div class="row">
        <button onClick={() => download(`${summary.title} report`, "html", html)}>
          Download the report
        </button>
        <button onClick={() => download(`${summary.title} figures`, "csv", csv)}>
          Download every figure
        </button>
      </div>
      {summary.tables.map((table) => (
        <Figures table={table} />
      ))}
      <Charts charts={charts.slice(0, chartsShown)} />
      {charts.length > chartsShown && (
        <details>
          <summary>More charts</summary>
          <Charts charts={charts.slice(chartsShown)} />
        </details>
      )}
    </section>
  );
}
