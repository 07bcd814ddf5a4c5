package galloper;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A game in progress, which waits for one thing at a time and never rolls unasked. Pieces and sides
 * have the numbers that they have in its scenario.
 */
public final class Game extends Handle {
    volatile GalloperException damage;

    /** What was wrong with the save, if this game was read with <code>Damage.RECOVER</code>. */
    public Optional<GalloperException> damage() { return Optional.ofNullable(damage); }

    /** Whether the game has ended. */
    public boolean isOver() { return awaited() == Wait.OVER; }

    /** What the last accepted step brought about. */
    public List<GameEvent> events() {
        try (Call call = new Call(this)) {
            return Call.each(eventCount(), this::event);
        }
    }

    /** The same, as a sentence for each. */
    public List<String> eventTexts() {
        try (Call call = new Call(this)) {
            return Call.each(eventCount(), this::eventText);
        }
    }

    /** The events of the whole game. */
    public List<GameRecord> history() {
        try (Call call = new Call(this)) {
            return Call.each(historyCount(Library.NONE), this::history);
        }
    }

    /** The steps accepted so far. */
    public List<Step> log() {
        try (Call call = new Call(this)) {
            return Call.each(prompt().steps(), this::log);
        }
    }

    /** The ADCs that are out, in the order sent. */
    public List<Dispatch> adcs() {
        try (Call call = new Call(this)) {
            return Call.each(prompt().adcs(), this::adc);
        }
    }

    /** As <code>get</code>, but empty if the piece lacks the attribute, or a view hides it. */
    public OptionalInt find(int piece, PieceAttribute attribute) {
        try {
            return OptionalInt.of(get(piece, attribute));
        } catch (GalloperException failure) {
            if (failure.status() != Status.BLANK)
                throw failure;
            return OptionalInt.empty();
        }
    }

    /** Says whose a step is and whether it would be refused, without taking it. */
    public Verdict judge(String step) {
        try (Call call = new Call(this)) {
            byte[] raw = new byte[Verdict.SIZE];
            int status =
                C.galloper_game_judge(address(), Bytes.ofText(step, "step"), raw, call.error());
            Verdict verdict = new Verdict(raw);
            if (verdict.refusal() == Refusal.NONE)
                call.check(status);
            return verdict;
        }
    }

    /** As <code>judge</code>, but throws what <code>applyText</code> would. */
    public void check(String step) {
        try (Call call = new Call(this)) {
            byte[] text = Bytes.ofText(step, "step");
            call.check(
                C.galloper_game_judge(address(), text, new byte[Verdict.SIZE], call.error()));
        }
    }
}
