using System;
using System.Collections;
using System.Linq;

namespace Galloper;

/// <summary>A value that never changes. Two with the same fields are equal.</summary>
public abstract class Struct
{
    internal readonly byte[] content;

    private protected Struct(byte[] content) => this.content = content;

    /// <inheritdoc/>
    public sealed override bool Equals(object? other) =>
        other?.GetType() == GetType() && ((Struct)other).content.SequenceEqual(content);

    /// <inheritdoc/>
    public sealed override int GetHashCode() => content.Aggregate(0, HashCode.Combine);

    /// <summary>Whether they are equal.</summary>
    public static bool operator ==(Struct? one, Struct? other) => Equals(one, other);

    /// <summary>Whether they differ.</summary>
    public static bool operator !=(Struct? one, Struct? other) => !Equals(one, other);

    private protected static object Show(object field) =>
        field is IList items ? $"[{string.Join(", ", items.Cast<object>())}]" : field;
}
