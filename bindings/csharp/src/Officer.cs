using System;
using System.Collections.Generic;

namespace Galloper;

partial class Officer
{
    /// <summary>The officers directly under him.</summary>
    public IReadOnlyList<Officer> Officers() => Walk<Officer>(NextOfficer);

    /// <summary>The units directly under him.</summary>
    public IReadOnlyList<Unit> Units() => Walk<Unit>(NextUnit);

    IReadOnlyList<T> Walk<T>(Func<T?, T?> next) where T : Handle
    {
        var found = new List<T>();
        lock (owner)
            for (T? each = next(null); each != null; each = next(each)) found.Add(each);
        return found.AsReadOnly();
    }
}
