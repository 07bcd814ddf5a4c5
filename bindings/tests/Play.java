// Does what play.c does, on the raw declarations.
import static galloper.Galloper.*;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class Play {
    private static final GalloperError error = new GalloperError();

    /** A handle that a try statement frees. */
    private record Handle(Pointer pointer, Consumer<Pointer> free) implements AutoCloseable {
        static Handle of(Consumer<Pointer> free, Consumer<PointerByReference> make) {
            var out = new PointerByReference();
            make.accept(out);
            return new Handle(out.getValue(), free);
        }

        @Override
        public void close() {
            free.accept(pointer);
        }
    }

    private static String text(byte[] bytes) {
        return Native.toString(bytes, "UTF-8");
    }

    private static void check(int status) {
        if (status != GALLOPER_OK)
            throw new IllegalStateException(LIB.galloper_status_message(status));
    }

    private static void checkError(int status) {
        if (status != GALLOPER_OK)
            throw new IllegalStateException(text(error.message));
    }

    // A worked game's strings have no escapes, so a pattern can stand in for a JSON library.
    private static String find(String line, String pattern) {
        return Pattern.compile(pattern).matcher(line).results().findFirst().orElseThrow().group(1);
    }

    private static String field(String line, String key) {
        return find(line, '"' + key + "\":\"(.*?)\"");
    }

    private static Handle newDice(String seed) {
        return Handle.of(LIB::galloper_dice_free,
            out -> check(LIB.galloper_dice_new_text(seed, out)));
    }

    private static void rollDice() {
        try (Handle dice = newDice("Jérôme")) {
            var faces = new StringJoiner(" ", "dice: ", "");
            var face = new IntByReference();
            for (int i = 0; i < 6; i++) {
                check(LIB.galloper_dice_roll(dice.pointer, 6, face));
                faces.add(String.valueOf(face.getValue()));
            }
            System.out.println(faces);
        }
    }

    private static Handle newGame(String opening) {
        var preset = new IntByReference();
        checkError(
            LIB.galloper_name_parse(GALLOPER_NAMES_PRESET, field(opening, "rules"), preset, error));
        String path = "scenarios/" + field(opening, "scenario");
        try (Handle dice = newDice(field(opening, "seed"));
             Handle rules = Handle.of(LIB::galloper_rules_free,
                 out -> check(LIB.galloper_rules_new(preset.getValue(), out)));
             Handle scenario = Handle.of(LIB::galloper_scenario_free,
                 out -> checkError(LIB.galloper_scenario_load(path, 0, out, error)))) {
            String settings = find(opening, "\"set\":\\{(.*?)}");
            Matcher set = Pattern.compile("\"(.*?)\":\"(.*?)\"").matcher(settings);
            while (set.find())
                checkError(
                    LIB.galloper_rules_set(rules.pointer, set.group(1), set.group(2), error));
            return Handle.of(LIB::galloper_game_free, out -> checkError(
                LIB.galloper_game_new(rules.pointer, scenario.pointer, dice.pointer, out, error)));
        }
    }

    public static void main(String[] args) throws IOException {
        System.setOut(new PrintStream(System.out, true, "UTF-8"));
        if (args.length != 1) {
            System.err.println("usage: Play WORKED_GAME");
            System.exit(2);
        }
        rollDice();
        List<String> lines = Files.readAllLines(Path.of(args[0]));
        try (Handle game = newGame(lines.get(0))) {
            // Some of the steps are wrong on purpose. A refusal says why, and changes nothing.
            for (String line : lines.subList(1, lines.size())) {
                String step = field(line, "step");
                if (LIB.galloper_game_apply_text(game.pointer, step, error) != GALLOPER_OK)
                    System.out.println("refused " + step + ": " + text(error.message));
            }

            var prompt = new GalloperPrompt();
            var hash = new byte[65];
            check(LIB.galloper_game_prompt(game.pointer, prompt));
            check(LIB.galloper_game_hash(game.pointer, hash, hash.length, null));
            System.out.println(prompt.steps + " steps, hash " + text(hash));
        }
    }
}
