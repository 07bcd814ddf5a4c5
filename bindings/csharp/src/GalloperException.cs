using System;

namespace Galloper;

/// <summary>A call failed, and changed nothing. The message is the library's sentence.</summary>
public sealed class GalloperException : Exception
{
    internal GalloperException(Failure told) : this(told.Status, told.Message) =>
        (Remedy, Line, Column) = (told.Remedy, told.Line, told.Column);

    internal GalloperException(Status status, string? message = null)
        : base(message ?? Library.StatusMessage(status)) => Status = status;

    /// <summary>The kind of failure, such as <c>Refused</c> for a step against the rules.</summary>
    public Status Status { get; }

    /// <summary>What the message asks to have changed, if a host could offer that.</summary>
    public Remedy Remedy { get; }

    /// <summary>The line of the text at fault, from 1; or 0.</summary>
    public int Line { get; }

    /// <summary>The character in that line, or the cell in a roster; or 0.</summary>
    public int Column { get; }
}
