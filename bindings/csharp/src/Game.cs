using System.Collections.Generic;

namespace Galloper;

partial class Game
{
    /// <summary>What was wrong with the save, if it was read with <c>Damage.Recover</c>.</summary>
    public GalloperException? Damage { get; internal set; }

    /// <summary>Whether the game has ended.</summary>
    public bool IsOver => Wait() == Galloper.Wait.Over;

    /// <summary>What the last accepted step brought about.</summary>
    public IReadOnlyList<GameEvent> Events()
    {
        lock (owner) return Call.Each(EventCount(), Event);
    }

    /// <summary>The same, as a sentence for each.</summary>
    public IReadOnlyList<string> EventTexts()
    {
        lock (owner) return Call.Each(EventCount(), EventText);
    }

    /// <summary>The events of the whole game.</summary>
    public IReadOnlyList<GameRecord> History()
    {
        lock (owner) return Call.Each(HistoryCount(Library.None), History);
    }

    /// <summary>The steps accepted so far.</summary>
    public IReadOnlyList<Step> Log()
    {
        lock (owner) return Call.Each(Prompt().Steps, Log);
    }

    /// <summary>The ADCs that are out, in the order sent.</summary>
    public IReadOnlyList<Dispatch> Adcs()
    {
        lock (owner) return Call.Each(Prompt().Adcs, Adc);
    }

    /// <summary>As <c>Get</c>, but null if the piece lacks it, or a view hides it.</summary>
    public int? Find(int piece, PieceAttribute attribute)
    {
        using var call = new Call(this);
        byte[] value = new byte[sizeof(int)];
        int status = C.galloper_game_get(Address, piece, (int)attribute, value);
        if (status == (int)Status.Blank) return null;
        call.Check(status);
        return Bytes.GetInt32(value, 0);
    }

    /// <summary>Says whose a step is and whether it would be refused, without taking it.</summary>
    public Verdict Judge(string step)
    {
        using var call = new Call(this);
        byte[] text = Bytes.OfText(step, nameof(step)), raw = new byte[Verdict.SizeInC];
        int status = C.galloper_game_judge(Address, text, raw, call.Error());
        var verdict = new Verdict(raw);
        if (verdict.Refusal == Refusal.None) call.Check(status);
        return verdict;
    }

    /// <summary>As <c>Judge</c>, but throws what <c>ApplyText</c> would.</summary>
    public void Check(string step)
    {
        using var call = new Call(this);
        byte[] text = Bytes.OfText(step, nameof(step));
        call.Check(C.galloper_game_judge(Address, text, new byte[Verdict.SizeInC], call.Error()));
    }
}
