package galloper;

import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One use of the library. Until it is closed, no other thread can use or free its handles. */
final class Call implements AutoCloseable {
    /** A function that fills an array, and says how many items there are. */
    interface Fill {
        int into(byte[] items, int capacity, byte[] count);
    }

    private static final int FIRST_ROOM = 4096;

    private final Handle.Owner[] owners;
    private byte[] error;

    Call(Handle... handles) {
        // Every thread takes locks in the same order, so none waits for one that waits for it.
        owners = Arrays.stream(handles)
                     .filter(Objects::nonNull)
                     .map(handle -> handle.owner)
                     .sorted(Comparator.comparingLong(owner -> owner.rank))
                     .toArray(Handle.Owner[] ::new);
        for (Handle.Owner owner : owners) owner.lock.lock();
    }

    @Override
    public void close() {
        for (Handle.Owner owner : owners) owner.lock.unlock();
        Reference.reachabilityFence(owners);
    }

    static long address(Handle handle, String name) {
        return Objects.requireNonNull(handle, name).address();
    }

    /** Gathers items that the library gives one at a time. */
    static <T> List<T> each(int count, IntFunction<T> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.toUnmodifiableList());
    }

    /** Room for the library to say why the call failed. */
    byte[] error() {
        error = new byte[Failure.SIZE];
        return error;
    }

    /** What the library put there, or null if it found nothing wrong. */
    GalloperException failure() {
        Failure told = error == null ? null : new Failure(error);
        return told == null || told.status() == Status.OK ? null : new GalloperException(told);
    }

    void check(int status) {
        if (status == Status.OK.value())
            return;
        GalloperException told = failure();
        throw told != null ? told : new GalloperException(Status.of(status));
    }

    Game notingDamage(Game game) {
        game.damage = failure();
        return game;
    }

    byte[] fetch(int size, Fill fill) {
        byte[] count = new byte[Long.BYTES];
        byte[] items = new byte[FIRST_ROOM];
        int status = fill.into(items, items.length / size, count);
        if (status == Status.BUFFER.value()) {
            // A text needs one more, for its NUL.
            items = new byte[Math.toIntExact((Bytes.getInt64(count, 0) + 1) * size)];
            status = fill.into(items, items.length / size, count);
        }
        check(status);
        return Arrays.copyOf(items, Bytes.getInt32(count, 0) * size);
    }

    String fetchText(Fill fill) { return new String(fetch(1, fill), StandardCharsets.UTF_8); }

    <T> List<T> fetchList(int size, Bytes.Reader<T> reader, Fill fill) {
        byte[] items = fetch(size, fill);
        return Bytes.getList(items, 0, items.length / size, size, reader);
    }
}
