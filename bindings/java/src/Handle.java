package galloper;

import java.lang.ref.Cleaner;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongConsumer;

/**
 * Something that the library keeps in its own memory. Close it when you have done with it, or leave
 * that to the garbage collector. Threads may share it, and then take turns.
 */
public abstract class Handle implements AutoCloseable {
    /** What is freed as one. An army shares it with its officers and units. */
    static final class Owner {
        private static final Cleaner CLEANER = Cleaner.create();
        private static final AtomicLong COUNT = new AtomicLong();

        final long rank = COUNT.getAndIncrement();
        final ReentrantLock lock = new ReentrantLock();
        final Cleaner.Cleanable freeing;
        boolean freed;

        Owner(long address, LongConsumer free) {
            freeing = CLEANER.register(this, () -> free.accept(address));
        }
    }

    final Owner owner;
    private final long address;
    private final boolean borrowed;
    private boolean closed;

    Handle(long address, Handle lender, LongConsumer free) {
        this.address = address;
        borrowed = lender != null;
        owner = borrowed ? lender.owner : new Owner(address, free);
    }

    /** The caller holds the owner's lock for as long as it uses this. */
    final long address() {
        if (closed || owner.freed) {
            String what = closed ? "this " : "the army of this ";
            throw new IllegalStateException(what + getClass().getSimpleName() + " is closed");
        }
        return address;
    }

    /** Frees it, unless it is borrowed from an army. Any later use but closing it again throws. */
    @Override
    public final void close() {
        try (Call call = new Call(this)) {
            closed = true;
            if (!borrowed) {
                owner.freed = true;
                owner.freeing.clean();
            }
        }
    }

    /** Whether both stand for the very same thing, as an officer does who is asked for twice. */
    @Override
    public final boolean equals(Object other) {
        return other instanceof Handle && ((Handle) other).owner == owner
            && ((Handle) other).address == address;
    }

    @Override
    public final int hashCode() {
        return Long.hashCode(address);
    }
}
