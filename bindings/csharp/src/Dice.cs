using System;
using System.Runtime.InteropServices;

namespace Galloper;

partial class Dice
{
    /// <summary>Rolls many dice, with the faces that one at a time would give.</summary>
    public int[] Roll(int sides, int count)
    {
        if (count is < 0 or >= int.MaxValue / sizeof(int))
            throw new ArgumentOutOfRangeException(nameof(count));
        using var call = new Call(this);
        byte[] raw = new byte[count * sizeof(int)];
        call.Check(C.galloper_dice_fill(Address, sides, raw, (ulong)count, sizeof(int)));
        return MemoryMarshal.Cast<byte, int>(raw).ToArray();
    }
}
