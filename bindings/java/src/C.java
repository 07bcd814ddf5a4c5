package galloper;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** The C functions, from the native library in this jar that suits the machine. */
final class C {
    static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
    private static final String PREFIX = "galloper-jni-";

    static {
        String system = WINDOWS ? "Windows" : System.getProperty("os.name");
        String machine = system + "-" + System.getProperty("os.arch");
        String suffix = WINDOWS ? ".dll" : ".so";
        try (InputStream packed = C.class.getResourceAsStream("native/" + machine + suffix)) {
            if (packed == null)
                throw new UnsatisfiedLinkError(
                    "Galloper's jar is for Linux and Windows on x86-64, and this is " + machine);
            load(packed, suffix);
        } catch (IOException cause) {
            throw new UnsatisfiedLinkError(
                "Galloper cannot unpack its native library in java.io.tmpdir: " + cause);
        }
    }

    private C() {}

    // Each class loader needs a file of its own, as when a host opens a module for a second time.
    private static void load(InputStream packed, String suffix) throws IOException {
        Path file = Files.createTempFile(PREFIX, suffix).toAbsolutePath();
        try {
            try (OutputStream unpacked = Files.newOutputStream(file)) {
                packed.transferTo(unpacked);
            }
            System.load(file.toString());
        } finally {
            file.toFile().delete();
        }
        if (WINDOWS)
            sweep(file.getParent().toFile());
    }

    // Windows cannot delete a library that is in use, so each run deletes those of earlier runs.
    private static void sweep(File folder) {
        long settled = System.currentTimeMillis() - TimeUnit.MINUTES.toMillis(10);
        File[] left = folder.listFiles((parent, name) -> name.matches(PREFIX + "\\d+\\.dll"));
        for (File file : left == null ? new File[0] : left)
            if (file.lastModified() < settled)
                file.delete();
    }
}
