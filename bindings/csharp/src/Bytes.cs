using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Galloper;

/// <summary>Values as C has them in memory. A name is the argument's, for messages.</summary>
static class Bytes
{
    internal static readonly int Address = IntPtr.Size;
    static readonly UTF8Encoding Strict = new(false, throwOnInvalidBytes: true);

    internal static T Given<T>(T value, string name) =>
        value ?? throw new ArgumentNullException(name);

    internal static int GetInt32(byte[] raw, int at) => BitConverter.ToInt32(raw, at);
    internal static ulong GetInt64(byte[] raw, int at) => BitConverter.ToUInt64(raw, at);
    internal static double GetFloat64(byte[] raw, int at) => BitConverter.ToDouble(raw, at);
    internal static bool GetSwitch(byte[] raw, int at) => GetInt32(raw, at) != 0;
    internal static IntPtr GetAddress(byte[] raw) => MemoryMarshal.Read<IntPtr>(raw);
    internal static byte[] Slice(byte[] raw, int at, int size) => raw.AsSpan(at, size).ToArray();

    internal static string GetText(byte[] raw, int at) =>
        Encoding.UTF8.GetString(raw, at, Array.IndexOf(raw, (byte)0, at) - at);

    internal static IReadOnlyList<T> GetList<T>(
        byte[] raw, int at, int count, int size, Func<byte[], int, T> read) =>
        Call.Each(count, index => read(raw, at + index * size));

    static void Put<T>(byte[] raw, int at, T value) where T : struct =>
        MemoryMarshal.Write(raw.AsSpan(at), ref value);

    internal static void PutInt32(byte[] raw, int at, int value) => Put(raw, at, value);
    internal static void PutInt64(byte[] raw, int at, ulong value) => Put(raw, at, value);
    internal static void PutFloat64(byte[] raw, int at, double value) => Put(raw, at, value);
    internal static void PutSwitch(byte[] raw, int at, bool on) => Put(raw, at, on ? 1 : 0);
    internal static void PutAddress(byte[] raw, int at, IntPtr address) => Put(raw, at, address);

    internal static void PutStruct(byte[] raw, int at, Struct value, string name) =>
        Of(value, name).CopyTo(raw, at);

    /// <summary>Fills the start of a text in a new struct.</summary>
    internal static void PutText(byte[] raw, int at, int room, string text, string name)
    {
        byte[] bytes = Of(text, name);
        if (bytes.Length >= room)
            throw new ArgumentException($"It has room for {room - 1} bytes, not {bytes.Length}.", name);
        bytes.CopyTo(raw, at);
    }

    /// <summary>Fills the start of an array in a new struct.</summary>
    internal static void PutList<T>(byte[] raw, int at, int room, int size, IReadOnlyList<T> items,
        string name, Action<byte[], int, T> write)
    {
        if (items.Count > room)
            throw new ArgumentException($"It has room for {room} items, not {items.Count}.", name);
        for (int i = 0; i < items.Count; i++) write(raw, at + i * size, items[i]);
    }

    internal static byte[] OfArray<T>(
        T[] items, string name, int size, Action<byte[], int, T> write)
    {
        byte[] raw = new byte[checked(Given(items, name).Length * size)];
        PutList(raw, 0, items.Length, size, items, name, write);
        return raw;
    }

    internal static byte[] Of(Struct value, string name) => Given(value, name).content;
    internal static byte[] Of(byte[] bytes, string name) => Given(bytes, name);

    internal static byte[] Of(string text, string name) =>
        Given(text, name).Contains('\0')
            ? throw new ArgumentException("It holds a NUL character.", name)
            : Strict.GetBytes(text);

    internal static byte[] OfText(string text, string name) => [.. Of(text, name), 0];
    internal static byte[] OfPath(string path, string name) => OfText(path, name);
}
