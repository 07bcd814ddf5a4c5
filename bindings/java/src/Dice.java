package galloper;

/** Seeded dice, which give the same faces on every platform and in every release. */
public final class Dice extends Handle {
    /** Rolls many dice, with the faces that one at a time would give. */
    public int[] roll(int sides, int count) {
        if (count < 0 || count >= Integer.MAX_VALUE / Integer.BYTES)
            throw new IllegalArgumentException(count + " dice cannot be rolled at once");
        try (Call call = new Call(this)) {
            byte[] raw = new byte[count * Integer.BYTES];
            call.check(C.galloper_dice_fill(address(), sides, raw, count, Integer.BYTES));
            int[] faces = new int[count];
            java.util.Arrays.setAll(faces, index -> Bytes.getInt32(raw, index * Integer.BYTES));
            return faces;
        }
    }
}
