using System;

namespace Dxpack;

/// <summary>The members of the packed vectors.</summary>
internal static class BitField
{
    internal static int GetUnsigned(ulong word, int offset, int width) => (int)(word << (64 - offset - width) >> (64 - width));

    internal static int GetSigned(ulong word, int offset, int width) => (int)((long)word << (64 - offset - width) >> (64 - width));

    internal static ulong SetUnsigned(ulong word, int offset, int width, int value) => Set(word, offset, width, value, 0);

    internal static ulong SetSigned(ulong word, int offset, int width, int value) => Set(word, offset, width, value, -1 << (width - 1));

    private static ulong Set(ulong word, int offset, int width, int value, int lowest)
    {
        var mask = (1 << width) - 1;
        if (value < lowest || value > lowest + mask)
            throw new ArgumentOutOfRangeException(nameof(value), $"{value} is outside {lowest} to {lowest + mask}.");
        return word & ~((ulong)mask << offset) | (ulong)(value & mask) << offset;
    }
}

/// <summary>The four floats that XMLoad and XMStore functions take.</summary>
internal struct Float4(float x, float y, float z, float w)
{
    public float X = x, Y = y, Z = z, W = w;
}
