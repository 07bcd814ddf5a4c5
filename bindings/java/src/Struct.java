package galloper;

import java.util.Arrays;

/** A value that never changes, and needs no closing. Two with the same fields are equal. */
public abstract class Struct {
    final byte[] content;

    Struct(byte[] content) { this.content = content; }

    @Override
    public final boolean equals(Object other) {
        return other != null && other.getClass() == getClass()
            && Arrays.equals(((Struct) other).content, content);
    }

    @Override
    public final int hashCode() {
        return Arrays.hashCode(content);
    }
}
