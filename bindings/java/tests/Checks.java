// What a program may count on, tried against the jar alone. It prints the checks that pass.
import galloper.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;

public final class Checks {
    interface Attempt {
        void run() throws Throwable;
    }

    static final Rules RULES = new Rules(Preset.CLAUSEWITZ);
    static final Request ORDER = new Request()
                                     .withRoll(Roll.ORDER)
                                     .withGeneral(3)
                                     .withBrigade(4)
                                     .withDistance(18 * Lengths.CM);

    static void same(Object expected, Object actual) {
        if (!Objects.deepEquals(expected, actual))
            throw new AssertionError(actual + " is not " + expected);
    }

    static <T extends Throwable> T fails(Class<T> kind, Attempt attempt) {
        try {
            attempt.run();
        } catch (Throwable thrown) {
            if (kind.isInstance(thrown))
                return kind.cast(thrown);
            throw new AssertionError(thrown);
        }
        throw new AssertionError("there was no " + kind.getName());
    }

    static Game newGame() {
        return new Game(RULES, Scenario.example("quatre-bras"), new Dice("1815"));
    }

    static void checkRollsAndOdds() {
        same(4, Rolls.faces(RULES, ORDER, 4, 4).outcome());
        same(Rolls.faces(RULES, ORDER, 4, 4), Rolls.order(RULES, 3, 4, 18 * Lengths.CM, 4, 4));
        Result blunder = Rolls.faces(RULES, ORDER, 1, 1);
        same(List.of(0, Special.BLUNDER, List.of(1, 1)),
            List.of(blunder.outcome(), blunder.special(), blunder.faces()));
        Odds odds = Odds.roll(RULES, ORDER);
        same(Library.OUTCOME_BLUNDER, odds.outcomes().get(0));
        same(odds.denominator(), odds.weights().stream().mapToLong(weight -> weight).sum());
        same("Fraction[numerator=103, denominator=36]", odds.mean().toString());
    }

    static void checkDice() {
        same(new int[] {3, 5}, new Dice(42).roll(6, 2));
        byte[] seed = {0, -1, 7};
        same(seed, new Dice(seed).seed());
        Dice dice = new Dice("42");
        dice.seek(-1L, 1L << 60);
        same(List.of(-1L, 1L << 60), List.of(dice.tell().stream(), dice.tell().position()));
        fails(IllegalArgumentException.class, () -> dice.roll(6, -1));
    }

    static void checkLengthsOfArrays() {
        same(Status.FACE,
            fails(GalloperException.class, () -> Rolls.faces(RULES, ORDER, 4)).status());
        fails(IllegalArgumentException.class, () -> new Step().withFaces(List.of(1, 2, 3, 4)));
        Step dice =
            new Step().withVerb(Verb.DICE).withFaces(List.of(1, 2, 3)).withFaces(List.of(4));
        same(List.of(4, 0, 0), dice.faces());
        same(List.of(Commander.NONE, Commander.NONE), new TableOptions().automatic());
    }

    static void checkText() {
        Game game = newGame();
        fails(IllegalArgumentException.class, () -> game.applyText("next\0 and more"));
        fails(IllegalArgumentException.class, () -> new Dice("half of a pair \ud83c"));
        fails(IllegalArgumentException.class, () -> new Mark().withLabel("cut\0 short"));
        fails(IllegalArgumentException.class, () -> new Mark().withLabel("\ud83c"));
        fails(NullPointerException.class, () -> game.applyText(null));
        same(0, game.prompt().steps());
        String name = "J\u00e9r\u00f4me \ud83c\udfb2";
        same(name, new Army(name).text("name"));
        for (int size : new int[] {0, 4095, 4096, 100_000})
            same("x".repeat(size), Library.textClean("x".repeat(size)));
    }

    static void checkFailures() {
        Game game = newGame();
        game.applyText("next");
        game.applyText("chit french");
        GalloperException refusal =
            fails(GalloperException.class, () -> game.applyText("send ney foy"));
        same(Status.REFUSED, refusal.status());
        same("Ney has 1 point; an ADC costs 2", refusal.getMessage());
        same(refusal.getMessage(),
            fails(GalloperException.class, () -> game.check("send ney foy")).getMessage());
        same(Refusal.POINTS, game.judge("send ney foy").refusal());
        same(Refusal.UNKNOWN, game.judge("charge").refusal());
        same(Refusal.NONE, game.judge("save ney").refusal());
        same(
            2, fails(GalloperException.class, () -> Rules.read("turns = 3\nturnips = 4\n")).line());
        same(Library.statusMessage(Status.RATING),
            fails(GalloperException.class, () -> Rolls.order(RULES, 9, 1, 0, 1, 1)).getMessage());
        same(Status.UNKNOWN,
            fails(GalloperException.class, () -> Scenario.example("hastings")).status());
    }

    static void checkWhatMayBeNull() {
        Scenario scenario = Scenario.example("quatre-bras");
        scenario.setObjective(1, "Mill", new Point(10, 20));
        same(new Point(10, 20), scenario.objective(1));
        scenario.setObjective(1, null, null);
        same(Status.BLANK, fails(GalloperException.class, () -> scenario.objective(1)).status());
        fails(NullPointerException.class, () -> Lengths.between(new Point(), null));
        fails(NullPointerException.class, () -> new Game(null, scenario));
        same(null, Library.name(Names.KIND, 99));
    }

    static void checkAGameAndItsFile() throws Exception {
        Game game = newGame();
        same(Verb.NEXT, game.choices().get(0).verb());
        game.apply(game.choices().get(0));
        same(EventKind.TURN, game.events().get(0).kind());
        same("Turn 1 begins.", game.eventTexts().get(0));
        same(OptionalInt.of(2), game.find(0, PieceAttribute.RATING));
        same(OptionalInt.empty(), game.find(0, PieceAttribute.PIPS));
        same(game.commanderPlay(Commander.STANDARD, Library.NONE, 2) + 1, game.log().size());
        same(2, game.history().get(game.history().size() - 1).turn());

        Path file = Files.createTempFile(Path.of("."), "game", ".txt");
        game.save(file);
        same(game.hash(), Game.load(file).hash());
        same(false, Game.load(file, 0, Damage.RECOVER).damage().isPresent());
        String cut = game.write().substring(0, game.write().length() - 200);
        same(Status.DAMAGED, fails(GalloperException.class, () -> Game.read(cut)).status());
        same(Status.DAMAGED, Game.read(cut, 0, Damage.RECOVER).damage().orElseThrow().status());
    }

    static void checkALongList() {
        Army red = new Army("Red"), blue = new Army("Blue");
        blue.addOfficer(null, Kind.GENERAL, "duke");
        Officer king = red.addOfficer(null, Kind.GENERAL, "king");
        for (int i = 0; i < 200; i++)
            red.addUnit(king, Kind.FOOT, "u" + i).setText("objectives", "1");
        Scenario scenario = new Scenario(red, blue);
        same(List.of("red", "blue"), scenario.sides());
        Game game = new Game(RULES, scenario);
        game.applyText("next");
        game.applyText("chit red");
        same(200L, game.choices().stream().filter(step -> step.verb() == Verb.ORDER).count());
    }

    static void checkWhatIsBorrowed() {
        Officer ney = Scenario.example("quatre-bras").army(0).chief();
        System.gc();
        same("Bachelu", ney.officers().get(0).text("name"));
        same(ney, ney.officers().get(0).commander());
        same(2, ney.officers().get(0).units().size());

        Army army = Scenario.example("quatre-bras").army(0);
        army.chief().close();
        Unit jamin = army.unit("jamin");
        same(2, jamin.get(PieceAttribute.RATING));
        army.close();
        fails(IllegalStateException.class, jamin::commander);
    }

    static void checkTable() {
        TableOptions options =
            new TableOptions().withAutomatic(List.of(Commander.NONE, Commander.STANDARD));
        Table table = new Table(newGame(), options);
        Game before = table.game();
        String hash = before.hash();
        table.say("next");
        same(true, table.hasDuty(Duty.SAVE));
        same(table.texts(Section.CHOICES).size(), table.items(Section.CHOICES).size());
        table.say(table.texts(Section.CHOICES).get(0));
        fails(GalloperException.class, () -> table.say("charge the guns"));
        table.close();
        same(hash, before.hash());
    }

    static void checkSeatsAndTheTablesText() {
        Table table = new Table(newGame());
        table.sayAs("french", "next");
        Table read = Table.fromText(table.toText());
        for (Table each : List.of(table, read)) {
            each.sayAs("allied", "next");
            fails(GalloperException.class, () -> each.sayAs("allied", "remove ney"));
            each.news("french");
        }
        same(table.json(), read.json());
        same(true, read.texts(Section.STORY).toString().contains("Turn 1"));
        same("{\"ok\":true,\"viewer\":\"french\"}", read.jsonParts("viewer"));
        read.news(null);
        same("{\"ok\":true,\"viewer\":null}", read.jsonParts("viewer"));
        read.resume();
        same(true, read.jsonParts("ask").contains("\"kind\":\"which\""));
    }

    static void checkTheReplyToAnyLineIsTheSpeakers() {
        Table table = new Table(newGame());
        for (String line : List.of("x\0", "x\ud83c", "x\ud83c\udfb2")) {
            table.news("french");
            String refusal =
                fails(GalloperException.class, () -> table.sayAs("allied", line)).getMessage();
            same(true, refusal.contains(line.length() == 3 ? line : "x\ufffd"));
            same(true, table.jsonParts("viewer").contains("\"viewer\":\"allied\""));
        }
    }

    static void checkAnArrayOfStructs() {
        Rules rules = new Rules(Preset.TRICORNE);
        Request first = new Request().withPersonality(Personality.CAREFUL).withInitiative(1);
        Request[] chain = {first.withOrder(1), first.withInitiative(3)};
        Fraction alone = Odds.obeyed(rules, chain[0], 3).acted();
        same(alone, Odds.chain(rules, new Request[] {chain[0]}, 3).acted());
        same(false, alone.equals(Odds.chain(rules, chain, 3).acted()));
    }

    static void checkAStructWithinAStruct() {
        Mark mark = new Mark().withSeries("hits").withLabel("six").withValue(new Fraction(37, 100));
        same(true, Odds.chart("A die", "face", Shape.DISTRIBUTION, mark).contains("37.0%"));
    }

    static void checkTally() {
        Rules rules = Rules.read("turns = 2");
        Tally tally =
            new Tally(rules, Scenario.example("quatre-bras"), new Dice(1), Commander.STANDARD);
        tally.run(0, 3);
        Row row = tally.rows().get(0);
        same(row, tally.find(row));
        same((double) row.numerator() / row.denominator(), row.estimate().value());
        Tally[] runs = {tally, tally.copy()};
        same(true, new Report(runs).write(Output.HTML).endsWith("</html>\n"));
        runs[1].close();
        fails(IllegalStateException.class, () -> new Report(runs));
    }

    static void checkEveryMethodAfterClosing() {
        Map<Class<?>, Object> usual = Map.of(int.class, 1, long.class, 1L, String.class, "x",
            byte[].class, new byte[1], Path.class, Path.of("x"), Step.class, new Step());
        Army army = Scenario.example("quatre-bras").army(0);
        Rules rules = RULES.copy();
        List<Handle> handles = List.of(newGame(), new Table(newGame()), new Dice(), rules,
            new Import(), Scenario.example("tape"), new Bag(2), new Adc(rules, 1, 1), army.chief(),
            army.unit("jamin"), army);
        for (Handle handle : handles) {
            handle.close();
            handle.close();
            for (Method method : handle.getClass().getDeclaredMethods()) {
                if (method.getModifiers() != Modifier.PUBLIC || method.getName().equals("damage"))
                    continue;
                Object[] arguments =
                    Arrays.stream(method.getParameterTypes())
                        .map(type -> type.isEnum() ? type.getEnumConstants()[0] : usual.get(type))
                        .toArray();
                if (Arrays.asList(arguments).contains(null))
                    continue;
                Throwable thrown =
                    fails(InvocationTargetException.class, () -> method.invoke(handle, arguments));
                same(method + " " + IllegalStateException.class,
                    method + " " + thrown.getCause().getClass());
            }
        }
        fails(IllegalStateException.class, () -> Rolls.hazard(rules, 1));
    }

    static void checkThreads() throws InterruptedException {
        Dice shared = new Dice("shared");
        Bag bag = new Bag(1);
        bag.add(0, 5000, When.NOW);
        Runnable draw = () -> IntStream.range(0, 2500).forEach(i -> bag.draw(shared));
        Thread other = new Thread(draw);
        other.start();
        draw.run();
        other.join();
        same(0, bag.count(0, When.NOW));
    }

    static void checkASecondClassLoader() throws Exception {
        URL jar = Game.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar}, null)) {
            same(Library.version(),
                loader.loadClass("galloper.Library").getMethod("version").invoke(null));
        }
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        for (Method method : Checks.class.getDeclaredMethods()) {
            if (!method.getName().startsWith("check"))
                continue;
            method.invoke(null);
            System.out.println(method.getName());
        }
    }
}
