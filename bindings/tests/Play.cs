// Does what play.c does, on the raw declarations.
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;
using Galloper;
using static Galloper.Native;

static class Play
{
    static string Text(byte[] bytes) =>
        Encoding.UTF8.GetString(bytes, 0, Array.IndexOf(bytes, (byte)0));

    static void Check(int status)
    {
        if (status != GALLOPER_OK)
            throw new InvalidOperationException(
                Marshal.PtrToStringAnsi(galloper_status_message(status)));
    }

    static void Check(int status, Error error)
    {
        if (status != GALLOPER_OK)
            throw new InvalidOperationException(Text(error.message));
    }

    // A worked game's strings have no escapes, so a pattern can stand in for a JSON library.
    static string Field(string line, string key) =>
        Regex.Match(line, $"\"{key}\":\"(.*?)\"").Groups[1].Value;

    static void RollDice()
    {
        Check(galloper_dice_new_text("Jérôme", out DiceHandle dice));
        using (dice)
        {
            var faces = new int[6];
            for (int i = 0; i < faces.Length; i++)
                Check(galloper_dice_roll(dice, 6, out faces[i]));
            Console.WriteLine($"dice: {string.Join(" ", faces)}");
        }
    }

    // A handle is freed when it is disposed of, or failing that when it is collected.
    static GameHandle NewGame(string opening)
    {
        string name = Field(opening, "rules"), path = "scenarios/" + Field(opening, "scenario");
        Error error;
        Check(galloper_name_parse(GALLOPER_NAMES_PRESET, name, out int preset, out error), error);
        Check(galloper_rules_new(preset, out RulesHandle rules));
        Check(galloper_dice_new_text(Field(opening, "seed"), out DiceHandle dice));
        Check(galloper_scenario_load(path, 0, out ScenarioHandle scenario, out error), error);
        using (rules) using (dice) using (scenario)
        {
            string settings = Regex.Match(opening, "\"set\":{(.*?)}").Groups[1].Value;
            foreach (Match setting in Regex.Matches(settings, "\"(.*?)\":\"(.*?)\""))
            {
                string key = setting.Groups[1].Value, value = setting.Groups[2].Value;
                Check(galloper_rules_set(rules, key, value, out error), error);
            }
            Check(galloper_game_new(rules, scenario, dice, out GameHandle game, out error), error);
            return game;
        }
    }

    static int Main(string[] args)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        if (args.Length != 1)
        {
            Console.Error.WriteLine("usage: play.exe WORKED_GAME");
            return 2;
        }
        RollDice();
        string[] lines = File.ReadAllLines(args[0]);
        using (GameHandle game = NewGame(lines[0]))
        {
            // Some of the steps are wrong on purpose. A refusal says why, and changes nothing.
            foreach (string step in lines.Skip(1).Select(line => Field(line, "step")))
                if (galloper_game_apply_text(game, step, out Error error) != GALLOPER_OK)
                    Console.WriteLine($"refused {step}: {Text(error.message)}");

            var hash = new byte[65];
            Check(galloper_game_prompt(game, out Prompt prompt));
            Check(galloper_game_hash(game, hash, (ulong)hash.Length, out _));
            Console.WriteLine($"{prompt.steps} steps, hash {Text(hash)}");
        }
        return 0;
    }
}
