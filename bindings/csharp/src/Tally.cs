using System.Collections.Generic;

namespace Galloper;

partial class Tally
{
    /// <summary>All its figures.</summary>
    public IReadOnlyList<Row> Rows()
    {
        lock (owner) return Call.Each(Summary().Rows, Row);
    }
}
