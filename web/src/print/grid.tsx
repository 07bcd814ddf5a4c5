import type { ComponentChildren } from "preact";

interface Props {
  caption?: string;
  heads: readonly ComponentChildren[];
  /** The first cell of each is its heading. */
  rows: readonly (readonly ComponentChildren[])[];
}

export function Grid({ caption, heads, rows }: Props) {
  return (
    <table>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {heads.map((head) => (
            <th scope="col">{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([head, ...cells]) => (
          <tr>
            <th scope="row">{head}</th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
