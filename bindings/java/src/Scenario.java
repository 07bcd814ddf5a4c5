package galloper;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Two armies and the objectives. Its pieces are numbered from 0 in roster order, as in a game. */
public final class Scenario extends Handle {
    /** A scenario that comes with the package, such as "quatre-bras" or "mollwitz". */
    public static Scenario example(String name) {
        String resource = "scenarios/" + java.util.Objects.requireNonNull(name, "name") + ".csv";
        try (InputStream roster = Scenario.class.getResourceAsStream(resource)) {
            if (roster == null)
                throw new GalloperException(Status.UNKNOWN, "there is no example called " + name);
            return read(roster.readAllBytes());
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    /** The ids of the officers and units, by their numbers. */
    public List<String> pieces() { return ids(Part.PIECE); }

    /** The ids of the sides, by their numbers. */
    public List<String> sides() { return ids(Part.SIDE); }

    private List<String> ids(Part part) {
        try (Call call = new Call(this)) {
            return Call.each(count(part), index -> text(part, index, "id"));
        }
    }
}
