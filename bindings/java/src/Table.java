package galloper;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** A game as people play it: <code>say</code> a line, and then read the reply. */
public final class Table extends Handle {
    /** Takes a line from a side's own player. It can do only what that side may. */
    public void sayAs(String side, String line) {
        // If a NUL or half of a pair were refused here, the reply would stay the last speaker's.
        var passable = new StringBuilder("as " + requireNonNull(side, "side") + " ");
        for (int point : requireNonNull(line, "line").codePoints().toArray()) {
            boolean crosses = point != 0 && Character.getType(point) != Character.SURROGATE;
            passable.appendCodePoint(crosses ? point : '\ufffd');
        }
        say(passable.toString());
    }

    /** Makes the reply a side's, or with null the umpire's, with all that he has yet to be told. */
    public void news(String side) { say(side == null ? "news" : "as " + side + " news"); }

    /** The texts in a section of the reply. */
    public List<String> texts(Section section) { return all(index -> text(section, index)); }

    /** What each of those texts is. */
    public List<Item> items(Section section) { return all(index -> item(section, index)); }

    /** Whether the reply asks the host for this, such as to save the table. */
    public boolean hasDuty(Duty duty) {
        return items(Section.DUTIES).stream().anyMatch(item -> item.duty() == duty);
    }

    private <T> List<T> all(IntFunction<T> get) {
        List<T> found = new ArrayList<>();
        try (Call call = new Call(this)) {
            while (true) found.add(get.apply(found.size()));
        } catch (GalloperException failure) {
            if (failure.status() != Status.RANGE)
                throw failure;
            return List.copyOf(found);
        }
    }
}
