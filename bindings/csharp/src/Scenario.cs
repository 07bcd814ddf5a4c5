using System.Collections.Generic;
using System.IO;

namespace Galloper;

partial class Scenario
{
    /// <summary>A scenario that comes with the package, such as "quatre-bras".</summary>
    public static Scenario Example(string name)
    {
        string resource = Bytes.Given(name, nameof(name)) + ".csv";
        using Stream roster = typeof(Scenario).Assembly.GetManifestResourceStream(resource)
            ?? throw new GalloperException(Status.Unknown, $"there is no example called {name}");
        return Read(new BinaryReader(roster).ReadBytes((int)roster.Length));
    }

    /// <summary>The ids of the officers and units, by their numbers.</summary>
    public IReadOnlyList<string> Pieces() => Ids(Part.Piece);

    /// <summary>The ids of the sides, by their numbers.</summary>
    public IReadOnlyList<string> Sides() => Ids(Part.Side);

    IReadOnlyList<string> Ids(Part part)
    {
        lock (owner) return Call.Each(Count(part), index => Text(part, index, "id"));
    }
}
