// What a program may count on, tried against the package alone. It prints the checks that pass.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using System.Threading;
using Galloper;

static class Checks
{
    static readonly Rules Clausewitz = new Rules(Preset.Clausewitz);
    static readonly Request Order =
        new Request(Roll.Order, general: 3, brigade: 4, distance: 18 * Lengths.Cm);

    static void Same<T>(T expected, T actual)
    {
        if (!Equals(expected, actual)) throw new Exception($"{actual} is not {expected}");
    }

    static void Lists<T>(IEnumerable<T> actual, params T[] expected) =>
        Same(string.Join(", ", expected), string.Join(", ", actual));

    static T Fails<T>(Action attempt)
        where T : Exception
    {
        try
        {
            attempt();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new Exception($"there was no {typeof(T)}");
    }

    static Game NewGame() => new Game(
        Clausewitz, Scenario.Example("quatre-bras"), new Dice("1815"));

    static void CheckRollsAndOdds()
    {
        Same(4, Rolls.Faces(Clausewitz, Order, 4, 4).Outcome);
        Same(true, Rolls.Faces(Clausewitz, Order, 4, 4) ==
                       Rolls.Order(Clausewitz, 3, 4, 18 * Lengths.Cm, 4, 4));
        Result blunder = Rolls.Faces(Clausewitz, Order, 1, 1);
        Same((0, Special.Blunder), (blunder.Outcome, blunder.Special));
        Lists(blunder.Faces, 1, 1);
        Odds odds = Odds.Roll(Clausewitz, Order);
        Same(Library.OutcomeBlunder, odds.Outcomes[0]);
        Same(odds.Denominator, odds.Weights.Aggregate((sum, weight) => sum + weight));
        Same("Fraction { Numerator = 103, Denominator = 36 }", odds.Mean().ToString());
    }

    static void CheckDice()
    {
        Lists(new Dice(42).Roll(6, 2), 3, 5);
        byte[] seed = { 0, 255, 7 };
        Lists(new Dice(seed).Seed(), seed);
        var dice = new Dice("42");
        dice.Seek(ulong.MaxValue, 1UL << 60);
        Same((ulong.MaxValue, 1UL << 60), dice.Tell());
        Fails<ArgumentOutOfRangeException>(() => dice.Roll(6, -1));
    }

    static void CheckLengthsOfArrays()
    {
        Same(Status.Face, Fails<GalloperException>(() => Rolls.Faces(Clausewitz, Order, 4)).Status);
        Fails<ArgumentException>(() => new Step(faces: new[] { 1, 2, 3, 4 }));
        Lists(new Step(Verb.Dice, faces: new[] { 4 }).Faces, 4, 0, 0);
        Lists(new TableOptions().Automatic, Commander.None, Commander.None);
    }

    static void CheckText()
    {
        Game game = NewGame();
        Fails<ArgumentException>(() => game.ApplyText("next\0 and more"));
        Fails<ArgumentException>(() => new Dice("half of a pair \ud83c"));
        Fails<ArgumentException>(() => new Mark(label: "cut\0 short"));
        Fails<ArgumentException>(() => new Mark(label: "\ud83c"));
        Fails<ArgumentNullException>(() => game.ApplyText(null!));
        Same(0, game.Prompt().Steps);
        Same("Jérôme 🎲", new Army("Jérôme 🎲").Text("name"));
        foreach (int size in new[] { 0, 4095, 4096, 100_000 })
            Same(new string('x', size), Library.TextClean(new string('x', size)));
    }

    static void CheckFailures()
    {
        Game game = NewGame();
        game.ApplyText("next");
        game.ApplyText("chit french");
        var refusal = Fails<GalloperException>(() => game.ApplyText("send ney foy"));
        Same(
            (Status.Refused, "Ney has 1 point; an ADC costs 2"), (refusal.Status, refusal.Message));
        Same(refusal.Message, Fails<GalloperException>(() => game.Check("send ney foy")).Message);
        Same(Refusal.Points, game.Judge("send ney foy").Refusal);
        Same(Refusal.Unknown, game.Judge("charge").Refusal);
        Same(Refusal.None, game.Judge("save ney").Refusal);
        Same(2, Fails<GalloperException>(() => Rules.Read("turns = 3\nturnips = 4\n")).Line);
        Same(Library.StatusMessage(Status.Rating),
            Fails<GalloperException>(() => Rolls.Order(Clausewitz, 9, 1, 0, 1, 1)).Message);
        Same(Status.Unknown, Fails<GalloperException>(() => Scenario.Example("hastings")).Status);
    }

    static void CheckWhatMayBeNull()
    {
        var scenario = Scenario.Example("quatre-bras");
        scenario.SetObjective(1, "Mill", new Point(10, 20));
        Same(new Point(10, 20), scenario.Objective(1));
        scenario.SetObjective(1, null, null);
        Same(Status.Blank, Fails<GalloperException>(() => scenario.Objective(1)).Status);
        Fails<ArgumentNullException>(() => Lengths.Between(new Point(), null!));
        Fails<ArgumentNullException>(() => new Game(null!, scenario));
        Same(null, Library.Name(Names.Kind, 99));
    }

    static void CheckAGameAndItsFile()
    {
        Game game = NewGame();
        game.Apply(game.Choices().Single());
        Same((EventKind.Turn, "Turn 1 begins."), (game.Events()[0].Kind, game.EventTexts()[0]));
        Same(2, game.Find(0, PieceAttribute.Rating));
        Same(null, game.Find(0, PieceAttribute.Pips));
        Same(game.CommanderPlay(Commander.Standard, Library.None, 2) + 1, game.Log().Count);
        Same(2, game.History().Last().Turn);

        game.Save("Jérôme.txt");
        Same(game.Write(), File.ReadAllText("Jérôme.txt"));
        Same(game.Hash(), Game.Load("Jérôme.txt").Hash());
        Same(null, Game.Load("Jérôme.txt", damage: Damage.Recover).Damage);
        string cut = game.Write()[..^ 200];
        Same(Status.Damaged, Fails<GalloperException>(() => Game.Read(cut)).Status);
        Same(Status.Damaged, Game.Read(cut, damage: Damage.Recover).Damage?.Status);
    }

    static void CheckALongList()
    {
        Army red = new Army("Red"), blue = new Army("Blue");
        blue.AddOfficer(null, Kind.General, "duke");
        Officer king = red.AddOfficer(null, Kind.General, "king");
        for (int i = 0; i < 200; i++)
            red.AddUnit(king, Kind.Foot, $"u{i}").SetText("objectives", "1");
        var scenario = new Scenario(red, blue);
        Lists(scenario.Sides(), "red", "blue");
        var game = new Game(Clausewitz, scenario);
        game.ApplyText("next");
        game.ApplyText("chit red");
        Same(200, game.Choices().Count(step => step.Verb == Verb.Order));
    }

    static Officer ChiefOfALostArmy() => Scenario.Example("quatre-bras").Army(0).Chief()!;

    static void CheckWhatIsBorrowed()
    {
        Officer ney = ChiefOfALostArmy();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Same("Bachelu", ney.Officers() [0].Text("name"));
        Same(ney, ney.Officers() [0].Commander());
        Same((true, true), (ney == ney.Officers() [0].Commander(), ney != ney.Officers() [0]));
        Same(2, ney.Officers() [0].Units().Count);

        Army army = Scenario.Example("quatre-bras").Army(0);
        army.Chief()!.Dispose();
        Unit jamin = army.Unit("jamin")!;
        Same(2, jamin.Get(PieceAttribute.Rating));
        army.Dispose();
        Fails<ObjectDisposedException>(() => jamin.Commander());
    }

    static void CheckTable()
    {
        var table = new Table(
            NewGame(), new TableOptions(automatic: new[] { Commander.None, Commander.Standard }));
        Game before = table.Game();
        string hash = before.Hash();
        table.Say("next");
        Same(true, table.HasDuty(Duty.Save));
        Same(table.Texts(Section.Choices).Count, table.Items(Section.Choices).Count);
        table.Say(table.Texts(Section.Choices)[0]);
        Fails<GalloperException>(() => table.Say("charge the guns"));
        table.Dispose();
        Same(hash, before.Hash());
    }

    static void CheckSeatsAndTheTablesText()
    {
        var table = new Table(NewGame());
        table.SayAs("french", "next");
        var read = Table.FromText(table.ToText());
        foreach (Table each in new[] { table, read })
        {
            each.SayAs("allied", "next");
            Fails<GalloperException>(() => each.SayAs("allied", "remove ney"));
            each.News("french");
        }
        Same(table.Json(), read.Json());
        Same(true, read.Texts(Section.Story).Any(text => text.Contains("Turn 1")));
        Same("{\"ok\":true,\"viewer\":\"french\"}", read.JsonParts("viewer"));
        read.News(null);
        Same("{\"ok\":true,\"viewer\":null}", read.JsonParts("viewer"));
        read.Resume();
        Same(true, read.JsonParts("ask").Contains("\"kind\":\"which\""));
    }

    static void CheckTheReplyToAnyLineIsTheSpeakers()
    {
        var table = new Table(NewGame());
        foreach (string line in new[] { "x\0", "x\ud83c", "x🎲" })
        {
            table.News("french");
            string refusal = Fails<GalloperException>(() => table.SayAs("allied", line)).Message;
            Same(true, refusal.Contains(line.Length == 3 ? line : "x\ufffd"));
            Same(true, table.JsonParts("viewer").Contains("\"viewer\":\"allied\""));
        }
    }

    static void CheckAnArrayOfStructs()
    {
        var rules = new Rules(Preset.Tricorne);
        var first = new Request(personality: Personality.Careful, initiative: 1, order: 1);
        var second = new Request(personality: Personality.Careful, initiative: 3);
        Fraction alone = Odds.Obeyed(rules, first, 3).Acted;
        Same(alone, Odds.Chain(rules, new[] { first }, 3).Acted);
        Same(true, alone != Odds.Chain(rules, new[] { first, second }, 3).Acted);
    }

    static void CheckAStructWithinAStruct()
    {
        var mark = new Mark(new Fraction(37, 100), series: "hits", label: "six");
        Same(true, Odds.Chart("A die", "face", Shape.Distribution, mark).Contains("37.0%"));
    }

    static void CheckTally()
    {
        var tally = new Tally(Rules.Read("turns = 2"), Scenario.Example("quatre-bras"), new Dice(1),
            Commander.Standard);
        tally.Run(0, 3);
        Row row = tally.Rows()[0];
        Same(row, tally.Find(row));
        Same((double)row.Numerator / row.Denominator, row.Estimate.Value);
        Tally[] runs = { tally, tally.Copy() };
        Same(true, new Report(runs).Write(Output.Html).EndsWith("</html>\n"));
        runs[1].Dispose();
        Fails<ObjectDisposedException>(() => new Report(runs));
    }

    static void CheckEveryMethodAfterClosing()
    {
        Army army = Scenario.Example("quatre-bras").Army(0);
        Rules rules = Clausewitz.Copy();
        Handle[] handles = { NewGame(), new Table(NewGame()), new Dice(), rules, new Import(),
            Scenario.Example("tape"), new Bag(2), new Adc(rules, 1, 1), army.Chief()!,
            army.Unit("jamin")!, army };
        static object? Usual(Type type) => type == typeof(string) ? "x"
            : type.IsValueType ? Activator.CreateInstance(type) : null;
        const BindingFlags own =
            BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;
        foreach (Handle handle in handles)
        {
            handle.Dispose();
            handle.Dispose();
            foreach (MethodInfo method in handle.GetType().GetMethods(own).Where(
                         each => each.Name != "get_Damage"))
            {
                object?[] arguments =
                    method.GetParameters().Select(each => Usual(each.ParameterType)).ToArray();
                if (arguments.Contains(null)) continue;
                var call = Expression.Call(
                    Expression.Constant(handle), method, arguments.Select(Expression.Constant));
                Fails<ObjectDisposedException>(Expression.Lambda<Action>(call).Compile());
            }
        }
        Fails<ObjectDisposedException>(() => Rolls.Hazard(rules, 1));
    }

    static void CheckThatThePackageHoldsNoTests() =>
        Same(null, typeof(Game).Assembly.GetType(nameof(Checks)));

    static void CheckThreads()
    {
        var shared = new Dice("shared");
        var bag = new Bag(1);
        bag.Add(0, 5000, When.Now);
        void Draw()
        {
            for (int i = 0; i < 2500; i++) bag.Draw(shared);
        }
        var other = new Thread(Draw);
        other.Start();
        Draw();
        other.Join();
        Same(0, bag.Count(0, When.Now));
    }

    static void Main()
    {
        foreach (MethodInfo method in typeof(Checks).GetMethods(
                     BindingFlags.NonPublic | BindingFlags.Static))
        {
            if (!method.Name.StartsWith("Check")) continue;
            method.Invoke(null, null);
            Console.WriteLine(method.Name);
        }
    }
}
