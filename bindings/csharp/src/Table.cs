using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Galloper;

partial class Table
{
    /// <summary>Takes a line from a side's own player. It can do only what that side may.</summary>
    public void SayAs(string side, string line)
    {
        // If a NUL or half of a pair were refused here, the reply would stay the last speaker's.
        byte[] lenient = Encoding.UTF8.GetBytes(Bytes.Given(line, nameof(line)));
        string passable = Encoding.UTF8.GetString(lenient).Replace('\0', '\ufffd');
        Say($"as {Bytes.Given(side, nameof(side))} {passable}");
    }

    /// <summary>Makes the reply a side's, or with null the umpire's, with all his news.</summary>
    public void News(string? side) => Say(side == null ? "news" : $"as {side} news");

    /// <summary>The texts in a section of the reply.</summary>
    public IReadOnlyList<string> Texts(Section section)
    {
        lock (owner) return Call.Each(Count(section), index => Text(section, index));
    }

    /// <summary>What each of those texts is.</summary>
    public IReadOnlyList<Item> Items(Section section)
    {
        lock (owner) return Call.Each(Count(section), index => Item(section, index));
    }

    /// <summary>Whether the reply asks the host for this, such as to save the table.</summary>
    public bool HasDuty(Duty duty) => Items(Section.Duties).Any(item => item.Duty == duty);

    int Count(Section section)
    {
        byte[] item = new byte[Galloper.Item.SizeInC];
        int count = 0;
        while (C.galloper_table_item(Address, (int)section, count, item) == (int)Status.Ok) count++;
        return count;
    }
}
