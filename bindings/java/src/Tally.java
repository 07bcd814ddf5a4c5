package galloper;

import java.util.List;

/** An experiment (rules, scenario, seed and commander), and sums over its games so far. */
public final class Tally extends Handle {
    /** All its figures. */
    public List<Row> rows() {
        try (Call call = new Call(this)) {
            return Call.each(summary().rows(), this::row);
        }
    }
}
