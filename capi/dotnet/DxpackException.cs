using System;

namespace Dxpack;

/// <summary>The native library refused a call, and wrote nothing. The message names the cause.</summary>
public sealed class DxpackException : Exception
{
    internal DxpackException(Status status, string message) : base(message) => Status = status;

    /// <summary>The kind of failure.</summary>
    public Status Status { get; }
}
