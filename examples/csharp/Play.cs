// Rolls seeded dice, handles an error, and plays a worked game. Make it the only source of a
// project that has the package, as doc/reference/programming/csharp.md tells, and then:
//
//   dotnet run PATH/tests/data/games/quatre-bras.jsonl
using System;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using Galloper;

static class Play
{
    // A worked game's strings have no escapes, so a pattern can stand in for a JSON library.
    static string Field(string line, string key) =>
        Regex.Match(line, $"\"{key}\":\"(.*?)\"").Groups[1].Value;

    // A game copies what it is made from, so those can be disposed of at once.
    static Game NewGame(string opening)
    {
        var preset = (Preset)Library.NameParse(Names.Preset, Field(opening, "rules"));
        using (var rules = new Rules(preset))
        using (var scenario = Scenario.Example(Field(opening, "scenario").Replace(".csv", "")))
        using (var dice = new Dice(Field(opening, "seed")))
        {
            string settings = Regex.Match(opening, "\"set\":{(.*?)}").Groups[1].Value;
            foreach (Match setting in Regex.Matches(settings, "\"(.*?)\":\"(.*?)\""))
                rules.Set(setting.Groups[1].Value, setting.Groups[2].Value);
            return new Game(rules, scenario, dice);
        }
    }

    static int Main(string[] args)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        if (args.Length != 1)
        {
            Console.Error.WriteLine("usage: Play WORKED_GAME");
            return 2;
        }
        using (var dice = new Dice("Jérôme"))
            Console.WriteLine($"dice: {string.Join(" ", dice.Roll(6, 6))}");

        string[] lines = File.ReadAllLines(args[0]);
        using (Game game = NewGame(lines[0]))
        {
            // Some of the steps are wrong on purpose. A refusal says why, and changes nothing.
            foreach (string step in lines.Skip(1).Select(line => Field(line, "step")))
            {
                try
                {
                    game.ApplyText(step);
                }
                catch (GalloperException refusal)
                {
                    Console.WriteLine($"refused {step}: {refusal.Message}");
                }
            }
            Console.WriteLine($"{game.Prompt().Steps} steps, hash {game.Hash()}");
        }
        return 0;
    }
}
