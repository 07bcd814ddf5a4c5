using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading;

namespace Galloper;

/// <summary>One use of the library, during which no other thread can use its handles.</summary>
sealed class Call : IDisposable
{
    /// <summary>A function that fills an array, and says how many items there are.</summary>
    internal delegate int Fill(byte[] items, int capacity, byte[] count);

    const int FirstRoom = 4096;

    readonly Owner[] owners;
    byte[]? error;

    internal Call(params Handle?[]? handles)
    {
        // Every thread takes locks in the same order, so none waits for one that waits for it.
        owners = (handles ?? []).OfType<Handle>().Select(handle => handle.owner)
            .OrderBy(owner => owner.Rank).ToArray();
        foreach (Owner owner in owners) Monitor.Enter(owner);
    }

    public void Dispose()
    {
        foreach (Owner owner in owners) Monitor.Exit(owner);
    }

    internal static IntPtr Address(Handle handle, string name) => Bytes.Given(handle, name).Address;

    /// <summary>Gathers items that the library gives one at a time.</summary>
    internal static IReadOnlyList<T> Each<T>(int count, Func<int, T> item) =>
        Enumerable.Range(0, count).Select(item).ToList().AsReadOnly();

    /// <summary>Room for the library to say why the call failed.</summary>
    internal byte[] Error() => error = new byte[Failure.SizeInC];

    /// <summary>What the library put there, or null if it found nothing wrong.</summary>
    GalloperException? Told() =>
        error != null && new Failure(error) is { Status: not Status.Ok } told ? new(told) : null;

    internal void Check(int status)
    {
        if (status != (int)Status.Ok) throw Told() ?? new GalloperException((Status)status);
    }

    internal Game NotingDamage(Game game)
    {
        game.Damage = Told();
        return game;
    }

    internal byte[] Fetch(int size, Fill fill)
    {
        byte[] count = new byte[sizeof(ulong)];
        byte[] items = new byte[FirstRoom];
        int status = fill(items, items.Length / size, count);
        if (status == (int)Status.Buffer)
        {
            // A text needs one more, for its NUL.
            items = new byte[checked(((int)Bytes.GetInt64(count, 0) + 1) * size)];
            status = fill(items, items.Length / size, count);
        }
        Check(status);
        return Bytes.Slice(items, 0, Bytes.GetInt32(count, 0) * size);
    }

    internal string FetchText(Fill fill) => Encoding.UTF8.GetString(Fetch(1, fill));

    internal IReadOnlyList<T> FetchList<T>(int size, Func<byte[], int, T> read, Fill fill)
    {
        byte[] items = Fetch(size, fill);
        return Bytes.GetList(items, 0, items.Length / size, size, read);
    }
}
