using System;
using System.Runtime.CompilerServices;
using System.Text;

namespace Dxpack;

/// <summary>The C library's conventions. Its declarations are generated.</summary>
internal static unsafe partial class Native
{
    private const string LibraryName = "dxpack";

    // Messages can quote a line of the caller's text, so they outgrow DXPACK_TEXT_SIZE.
    private const int MessageSize = 8192;

    /// <summary>A call that fills an array, or with null only gives its length.</summary>
    internal delegate int Counted<T>(T* destination, nuint capacity, uint* count) where T : unmanaged;

    /// <summary>A call that writes at most DXPACK_TEXT_SIZE bytes of text.</summary>
    internal delegate int ShortText(byte* destination, nuint size);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static void Check(int status)
    {
        if (status != DXPACK_OK) Throw(status);
    }

    private static void Throw(int status)
    {
        var message = stackalloc byte[MessageSize];
        dxpack_last_error(message, MessageSize);
        // The flags that messages point to, as C# spells them.
        (string, string)[] spellings =
        [
            (nameof(DXPACK_OVERFLOW_CLAMP), "Overflow.Clamp"), (nameof(DXPACK_RAW), "Raw"),
            (nameof(DXPACK_KEEP_MISSING), "KeepMissing"), (nameof(DXPACK_BIG_ENDIAN), "ByteOrder.BigEndian"),
        ];
        var text = new StringBuilder(Text(message, MessageSize));
        foreach (var (flag, option) in spellings) text.Replace(flag, option);
        throw new DxpackException((Status)status, text.ToString());
    }

    internal static T[] ArrayFrom<T>(Counted<T> call) where T : unmanaged
    {
        uint count;
        Check(call(null, 0, &count));
        var items = new T[count];
        fixed (T* start = items) Check(call(start, count, &count));
        return items;
    }

    internal static string TextFrom(Counted<byte> call) => Encoding.UTF8.GetString(BytesFrom(call));

    /// <summary>Text in any encoding, without its NUL.</summary>
    internal static byte[] BytesFrom(Counted<byte> call)
    {
        var bytes = ArrayFrom(call);
        Array.Resize(ref bytes, bytes.Length - 1);
        return bytes;
    }

    internal static string TextFrom(ShortText call)
    {
        var text = stackalloc byte[(int)DXPACK_TEXT_SIZE];
        Check(call(text, DXPACK_TEXT_SIZE));
        return Text(text, (int)DXPACK_TEXT_SIZE);
    }

    /// <summary>The UTF-8 text before the first NUL.</summary>
    internal static string Text(byte* start, int capacity)
    {
        var length = 0;
        while (length < capacity && start[length] != 0) length++;
        return Encoding.UTF8.GetString(start, length);
    }

    /// <summary>UTF-8 with a NUL.</summary>
    internal static byte[] Terminated(string text, [CallerArgumentExpression(nameof(text))] string name = "") =>
        Encoding.UTF8.GetBytes(WithoutNul(text, name) + '\0');

    /// <summary>Like <see cref="Terminated"/>, but into the caller's memory.</summary>
    internal static byte* Terminate(byte* destination, int capacity, string text, [CallerArgumentExpression(nameof(text))] string name = "")
    {
        if (Encoding.UTF8.GetByteCount(WithoutNul(text, name)) >= capacity)
            throw new ArgumentException($"The text is longer than {capacity - 1} bytes.", name);
        fixed (char* start = text) destination[Encoding.UTF8.GetBytes(start, text.Length, destination, capacity)] = 0;
        return destination;
    }

    private static string WithoutNul(string text, string name) =>
        (text ?? throw new ArgumentNullException(name)).IndexOf('\0') < 0 ? text : throw new ArgumentException("The text has a NUL character.", name);
}
