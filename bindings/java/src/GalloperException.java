package galloper;

/** A call failed, and changed nothing. The message is the library's sentence, fit to show. */
public final class GalloperException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Status status;
    private final Remedy remedy;
    private final int line;
    private final int column;

    GalloperException(Failure told) {
        super(told.message());
        status = told.status();
        remedy = told.remedy();
        line = told.line();
        column = told.column();
    }

    GalloperException(Status status) { this(status, Library.statusMessage(status)); }

    GalloperException(Status status, String message) {
        super(message);
        this.status = status;
        remedy = Remedy.NONE;
        line = column = 0;
    }

    /** The kind of failure, such as <code>Status.REFUSED</code> for a step against the rules. */
    public Status status() { return status; }

    /** What the message asks to have changed, if a host could offer that. */
    public Remedy remedy() { return remedy; }

    /** The line of the text at fault, from 1; or 0. */
    public int line() { return line; }

    /** The character in that line, or the cell in a roster; or 0. */
    public int column() { return column; }
}
