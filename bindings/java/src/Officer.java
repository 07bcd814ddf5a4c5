package galloper;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An officer. One in an army is borrowed from it, and lasts until that army is closed. */
public final class Officer extends Handle {
    /** The officers directly under him. */
    public List<Officer> officers() {
        try (Call call = new Call(this)) {
            return Stream.iterate(nextOfficer(), Objects::nonNull, this::nextOfficer)
                .collect(Collectors.toUnmodifiableList());
        }
    }

    /** The units directly under him. */
    public List<Unit> units() {
        try (Call call = new Call(this)) {
            return Stream.iterate(nextUnit(), Objects::nonNull, this::nextUnit)
                .collect(Collectors.toUnmodifiableList());
        }
    }
}
