// Rolls seeded dice, handles an error, and plays a worked game. From the repository's root:
//
//   java -cp "$(scripts/java | tail -n 1)" examples/java/Play.java \
//       tests/data/games/quatre-bras.jsonl
import galloper.*;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class Play {
    // A worked game's strings have no escapes, so a pattern can stand in for a JSON library.
    private static String find(String line, String pattern) {
        return Pattern.compile(pattern).matcher(line).results().findFirst().orElseThrow().group(1);
    }

    private static String field(String line, String key) {
        return find(line, '"' + key + "\":\"(.*?)\"");
    }

    // A game copies what it is made from, so those can be closed at once.
    private static Game newGame(String opening) {
        Preset preset = Preset.of(Library.nameParse(Names.PRESET, field(opening, "rules")));
        try (Rules rules = new Rules(preset);
             Scenario scenario = Scenario.example(field(opening, "scenario").replace(".csv", ""));
             Dice dice = new Dice(field(opening, "seed"))) {
            String settings = find(opening, "\"set\":\\{(.*?)}");
            Matcher setting = Pattern.compile("\"(.*?)\":\"(.*?)\"").matcher(settings);
            while (setting.find()) rules.set(setting.group(1), setting.group(2));
            return new Game(rules, scenario, dice);
        }
    }

    public static void main(String[] args) throws IOException {
        System.setOut(new PrintStream(System.out, true, "UTF-8"));
        if (args.length != 1) {
            System.err.println("usage: Play WORKED_GAME");
            System.exit(2);
        }
        try (Dice dice = new Dice("J\u00e9r\u00f4me")) {
            System.out.print("dice:");
            for (int face : dice.roll(6, 6)) System.out.print(" " + face);
            System.out.println();
        }

        List<String> lines = Files.readAllLines(Path.of(args[0]));
        try (Game game = newGame(lines.get(0))) {
            // Some of the steps are wrong on purpose. A refusal says why, and changes nothing.
            for (String line : lines.subList(1, lines.size())) {
                String step = field(line, "step");
                try {
                    game.applyText(step);
                } catch (GalloperException refusal) {
                    System.out.println("refused " + step + ": " + refusal.getMessage());
                }
            }
            System.out.println(game.prompt().steps() + " steps, hash " + game.hash());
        }
    }
}
