package galloper;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Values as C has them in memory. A `name` is the argument's, for messages. */
final class Bytes {
    interface Reader<T> {
        T read(byte[] raw, int at);
    }

    interface Writer<T> {
        void write(byte[] raw, int at, T item);
    }

    static final int ADDRESS = Long.BYTES;

    // On Windows the library takes a path as UTF-8. Elsewhere it must be what Java would give.
    private static final Charset PATHS = C.WINDOWS
        ? StandardCharsets.UTF_8
        : Charset.forName(System.getProperty("sun.jnu.encoding"));

    private Bytes() {}

    private static ByteBuffer view(byte[] raw) {
        return ByteBuffer.wrap(raw).order(ByteOrder.LITTLE_ENDIAN);
    }

    static int getInt32(byte[] raw, int at) { return view(raw).getInt(at); }
    static long getInt64(byte[] raw, int at) { return view(raw).getLong(at); }
    static double getFloat64(byte[] raw, int at) { return view(raw).getDouble(at); }
    static boolean getSwitch(byte[] raw, int at) { return getInt32(raw, at) != 0; }
    static long getAddress(byte[] raw) { return getInt64(raw, 0); }
    static byte[] slice(byte[] raw, int at, int size) {
        return Arrays.copyOfRange(raw, at, at + size);
    }

    static void putInt32(byte[] raw, int at, int value) { view(raw).putInt(at, value); }
    static void putInt64(byte[] raw, int at, long value) { view(raw).putLong(at, value); }
    static void putFloat64(byte[] raw, int at, double value) { view(raw).putDouble(at, value); }
    static void putSwitch(byte[] raw, int at, boolean on) { putInt32(raw, at, on ? 1 : 0); }
    static void putAddress(byte[] raw, int at, long address) { putInt64(raw, at, address); }

    static void putStruct(byte[] raw, int at, Struct value, String name) {
        view(raw).position(at).put(of(value, name));
    }

    static String getText(byte[] raw, int at) {
        int end = at;
        while (raw[end] != 0) end++;
        return new String(raw, at, end - at, StandardCharsets.UTF_8);
    }

    static void putText(byte[] raw, int at, int room, String text, String name) {
        byte[] bytes = of(text, name);
        if (bytes.length >= room)
            throw new IllegalArgumentException(
                name + " has room for " + (room - 1) + " bytes, not " + bytes.length);
        view(raw).position(at).put(Arrays.copyOf(bytes, room));
    }

    static <T> List<T> getList(byte[] raw, int at, int count, int size, Reader<T> reader) {
        return Call.each(count, index -> reader.read(raw, at + index * size));
    }

    /** Fills an array in a struct, with zeros after the last item. */
    static <T> void putList(
        byte[] raw, int at, int room, int size, List<T> items, String name, Writer<T> writer) {
        if (Objects.requireNonNull(items, name).size() > room)
            throw new IllegalArgumentException(
                name + " has room for " + room + " items, not " + items.size());
        Arrays.fill(raw, at, at + room * size, (byte) 0);
        for (int i = 0; i < items.size(); i++) writer.write(raw, at + i * size, items.get(i));
    }

    static <T> byte[] ofArray(T[] items, String name, int size, Writer<T> writer) {
        byte[] raw = new byte[Math.multiplyExact(Objects.requireNonNull(items, name).length, size)];
        putList(raw, 0, items.length, size, Arrays.asList(items), name, writer);
        return raw;
    }

    static byte[] ofArray(int[] items, String name, int size, Writer<Integer> writer) {
        var boxed = Arrays.stream(Objects.requireNonNull(items, name)).boxed();
        return ofArray(boxed.toArray(Integer[] ::new), name, size, writer);
    }

    static byte[] of(Struct value, String name) {
        return Objects.requireNonNull(value, name).content;
    }
    static byte[] of(byte[] bytes, String name) { return Objects.requireNonNull(bytes, name); }
    static byte[] of(String text, String name) {
        return encode(text, name, StandardCharsets.UTF_8, 0);
    }
    static byte[] ofText(String text, String name) {
        return encode(text, name, StandardCharsets.UTF_8, 1);
    }

    static byte[] ofPath(Path path, String name) {
        // toFile() refuses a path within a zip, which the library could not open.
        return encode(Objects.requireNonNull(path, name).toFile().getPath(), name, PATHS, 1);
    }

    private static byte[] encode(String text, String name, Charset charset, int closingNuls) {
        if (Objects.requireNonNull(text, name).indexOf('\0') >= 0)
            throw new IllegalArgumentException(name + " holds a NUL character");
        try {
            ByteBuffer encoded = charset.newEncoder().encode(CharBuffer.wrap(text));
            byte[] raw = new byte[encoded.remaining() + closingNuls];
            encoded.get(raw, 0, encoded.remaining());
            return raw;
        } catch (CharacterCodingException cause) {
            throw new IllegalArgumentException(name + " cannot be written in " + charset, cause);
        }
    }
}
