using System;
using System.Threading;

namespace Galloper;

/// <summary>
/// Something that the library keeps in its own memory. Dispose of it when you have done with it, or
/// leave that to the garbage collector. Threads may share it, and then take turns.
/// </summary>
public abstract class Handle : IDisposable
{
    internal readonly Owner owner;
    readonly IntPtr address;
    readonly bool borrowed;
    bool disposed;

    private protected Handle(IntPtr address, Handle? lender, Action<IntPtr>? free)
    {
        this.address = address;
        borrowed = lender != null;
        owner = lender?.owner ?? new Owner(address, free!);
    }

    /// <summary>The caller holds the owner's lock for as long as it uses this.</summary>
    internal IntPtr Address =>
        disposed ? throw new ObjectDisposedException(GetType().Name)
        : owner.Freed ? throw new ObjectDisposedException($"the army of this {GetType().Name}")
        : address;

    /// <summary>Frees it, unless it is borrowed from an army. Any other use then throws.</summary>
    public void Dispose()
    {
        lock (owner)
        {
            disposed = true;
            if (!borrowed) owner.Free();
        }
    }

    /// <summary>Whether both are the same thing, as an officer asked for twice is.</summary>
    public sealed override bool Equals(object? other) =>
        other is Handle handle && handle.owner == owner && handle.address == address;

    /// <inheritdoc/>
    public sealed override int GetHashCode() => address.GetHashCode();

    /// <summary>Whether both are the same thing.</summary>
    public static bool operator ==(Handle? one, Handle? other) => Equals(one, other);

    /// <summary>Whether they are different things.</summary>
    public static bool operator !=(Handle? one, Handle? other) => !Equals(one, other);
}

/// <summary>What is freed as one. An army shares it with its officers and units.</summary>
sealed class Owner(IntPtr address, Action<IntPtr> free)
{
    static long count;

    internal long Rank { get; } = Interlocked.Increment(ref count);
    internal bool Freed { get; private set; }

    // A host's own finalizer may be using it still, so this too takes the lock.
    ~Owner() => Free();

    internal void Free()
    {
        lock (this)
        {
            if (!Freed) free(address);
            Freed = true;
            GC.SuppressFinalize(this);
        }
    }
}
