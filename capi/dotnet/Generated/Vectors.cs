// Written by capi/codegen. Do not edit: run `make generate`.

using System;

namespace Dxpack;

/// <summary>8 bytes of R16G16B16A16_FLOAT: x, y, z, w in [-65504, 65504].</summary>
public unsafe struct XMHALF4 : IPackedVector, IEquatable<XMHALF4>
{
    /// <summary>All the bits.</summary>
    public ulong Packed;

    /// <summary>From all the bits.</summary>
    public XMHALF4(ulong packed) => Packed = packed;

    /// <summary>Rounds to nearest, with denormals. 65520 and above give infinity; NaN stays
    /// NaN.</summary>
    public XMHALF4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        ulong packed;
        Native.XMStoreHalf4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMHALF4;

    /// <summary>The unsigned code in bits 0 to 15. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 0, 16, value);
    }

    /// <summary>The unsigned code in bits 16 to 31. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 16, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 16, 16, value);
    }

    /// <summary>The unsigned code in bits 32 to 47. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetUnsigned(Packed, 32, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 32, 16, value);
    }

    /// <summary>The unsigned code in bits 48 to 63. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 48, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 48, 16, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadHalf4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Rounds to nearest, with denormals. 65520 and above give infinity; NaN stays
    /// NaN.</summary>
    public XMHALF4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMHALF4 left, XMHALF4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMHALF4 left, XMHALF4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMHALF4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMHALF4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>8 bytes of R16G16B16A16_UNORM: x, y, z, w in [0, 1].</summary>
public unsafe struct XMUSHORTN4 : IPackedVector, IEquatable<XMUSHORTN4>
{
    /// <summary>All the bits.</summary>
    public ulong Packed;

    /// <summary>From all the bits.</summary>
    public XMUSHORTN4(ulong packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUSHORTN4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        ulong packed;
        Native.XMStoreUShortN4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUSHORTN4;

    /// <summary>The unsigned code in bits 0 to 15. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 0, 16, value);
    }

    /// <summary>The unsigned code in bits 16 to 31. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 16, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 16, 16, value);
    }

    /// <summary>The unsigned code in bits 32 to 47. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetUnsigned(Packed, 32, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 32, 16, value);
    }

    /// <summary>The unsigned code in bits 48 to 63. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 48, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 48, 16, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUShortN4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUSHORTN4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUSHORTN4 left, XMUSHORTN4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUSHORTN4 left, XMUSHORTN4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUSHORTN4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUSHORTN4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>8 bytes of R16G16B16A16_UINT: x, y, z, w in [0, 65535].</summary>
public unsafe struct XMUSHORT4 : IPackedVector, IEquatable<XMUSHORT4>
{
    /// <summary>All the bits.</summary>
    public ulong Packed;

    /// <summary>From all the bits.</summary>
    public XMUSHORT4(ulong packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUSHORT4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        ulong packed;
        Native.XMStoreUShort4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUSHORT4;

    /// <summary>The unsigned code in bits 0 to 15. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 0, 16, value);
    }

    /// <summary>The unsigned code in bits 16 to 31. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 16, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 16, 16, value);
    }

    /// <summary>The unsigned code in bits 32 to 47. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetUnsigned(Packed, 32, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 32, 16, value);
    }

    /// <summary>The unsigned code in bits 48 to 63. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 48, 16);
        set => Packed = (ulong)BitField.SetUnsigned(Packed, 48, 16, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUShort4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUSHORT4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUSHORT4 left, XMUSHORT4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUSHORT4 left, XMUSHORT4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUSHORT4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUSHORT4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>8 bytes of R16G16B16A16_SNORM: x, y, z, w in [-1, 1].</summary>
public unsafe struct XMSHORTN4 : IPackedVector, IEquatable<XMSHORTN4>
{
    /// <summary>All the bits.</summary>
    public ulong Packed;

    /// <summary>From all the bits.</summary>
    public XMSHORTN4(ulong packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMSHORTN4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        ulong packed;
        Native.XMStoreShortN4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMSHORTN4;

    /// <summary>The signed code in bits 0 to 15. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 16);
        set => Packed = (ulong)BitField.SetSigned(Packed, 0, 16, value);
    }

    /// <summary>The signed code in bits 16 to 31. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 16, 16);
        set => Packed = (ulong)BitField.SetSigned(Packed, 16, 16, value);
    }

    /// <summary>The signed code in bits 32 to 47. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetSigned(Packed, 32, 16);
        set => Packed = (ulong)BitField.SetSigned(Packed, 32, 16, value);
    }

    /// <summary>The signed code in bits 48 to 63. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetSigned(Packed, 48, 16);
        set => Packed = (ulong)BitField.SetSigned(Packed, 48, 16, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadShortN4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMSHORTN4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMSHORTN4 left, XMSHORTN4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMSHORTN4 left, XMSHORTN4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMSHORTN4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMSHORTN4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>8 bytes of R16G16B16A16_SINT: x, y, z, w in [-32768, 32767].</summary>
public unsafe struct XMSHORT4 : IPackedVector, IEquatable<XMSHORT4>
{
    /// <summary>All the bits.</summary>
    public ulong Packed;

    /// <summary>From all the bits.</summary>
    public XMSHORT4(ulong packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMSHORT4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        ulong packed;
        Native.XMStoreShort4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMSHORT4;

    /// <summary>The signed code in bits 0 to 15. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 16);
        set => Packed = (ulong)BitField.SetSigned(Packed, 0, 16, value);
    }

    /// <summary>The signed code in bits 16 to 31. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 16, 16);
        set => Packed = (ulong)BitField.SetSigned(Packed, 16, 16, value);
    }

    /// <summary>The signed code in bits 32 to 47. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetSigned(Packed, 32, 16);
        set => Packed = (ulong)BitField.SetSigned(Packed, 32, 16, value);
    }

    /// <summary>The signed code in bits 48 to 63. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetSigned(Packed, 48, 16);
        set => Packed = (ulong)BitField.SetSigned(Packed, 48, 16, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadShort4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMSHORT4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMSHORT4 left, XMSHORT4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMSHORT4 left, XMSHORT4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMSHORT4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMSHORT4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>4 bytes of R10G10B10A2_UNORM: x, y, z, w in [0, 1].</summary>
public unsafe struct XMUDECN4 : IPackedVector, IEquatable<XMUDECN4>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMUDECN4(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUDECN4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        uint packed;
        Native.XMStoreUDecN4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUDECN4;

    /// <summary>The unsigned code in bits 0 to 9. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 10);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 0, 10, value);
    }

    /// <summary>The unsigned code in bits 10 to 19. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 10, 10);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 10, 10, value);
    }

    /// <summary>The unsigned code in bits 20 to 29. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetUnsigned(Packed, 20, 10);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 20, 10, value);
    }

    /// <summary>The unsigned code in bits 30 to 31. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 30, 2);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 30, 2, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUDecN4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUDECN4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUDECN4 left, XMUDECN4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUDECN4 left, XMUDECN4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUDECN4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUDECN4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>4 bytes of R10G10B10A2_UINT: x, y, z in [0, 1023]; w in [0, 3].</summary>
public unsafe struct XMUDEC4 : IPackedVector, IEquatable<XMUDEC4>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMUDEC4(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUDEC4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        uint packed;
        Native.XMStoreUDec4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUDEC4;

    /// <summary>The unsigned code in bits 0 to 9. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 10);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 0, 10, value);
    }

    /// <summary>The unsigned code in bits 10 to 19. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 10, 10);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 10, 10, value);
    }

    /// <summary>The unsigned code in bits 20 to 29. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetUnsigned(Packed, 20, 10);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 20, 10, value);
    }

    /// <summary>The unsigned code in bits 30 to 31. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 30, 2);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 30, 2, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUDec4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUDEC4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUDEC4 left, XMUDEC4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUDEC4 left, XMUDEC4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUDEC4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUDEC4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>4 bytes of R11G11B10_FLOAT: x, y in [0, 65024]; z in [0, 64512].</summary>
public unsafe struct XMFLOAT3PK : IPackedVector, IEquatable<XMFLOAT3PK>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMFLOAT3PK(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest, with denormals. Positive infinity and NaN are
    /// kept.</summary>
    public XMFLOAT3PK(float x, float y, float z)
    {
        var floats = new Float4(x, y, z, 1);
        uint packed;
        Native.XMStoreFloat3PK(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMFLOAT3PK;

    /// <summary>The unsigned code in bits 0 to 5. Setting one that does not fit throws.</summary>
    public int Xm
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 6);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 0, 6, value);
    }

    /// <summary>The unsigned code in bits 6 to 10. Setting one that does not fit throws.</summary>
    public int Xe
    {
        readonly get => BitField.GetUnsigned(Packed, 6, 5);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 6, 5, value);
    }

    /// <summary>The unsigned code in bits 11 to 16. Setting one that does not fit throws.</summary>
    public int Ym
    {
        readonly get => BitField.GetUnsigned(Packed, 11, 6);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 11, 6, value);
    }

    /// <summary>The unsigned code in bits 17 to 21. Setting one that does not fit throws.</summary>
    public int Ye
    {
        readonly get => BitField.GetUnsigned(Packed, 17, 5);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 17, 5, value);
    }

    /// <summary>The unsigned code in bits 22 to 26. Setting one that does not fit throws.</summary>
    public int Zm
    {
        readonly get => BitField.GetUnsigned(Packed, 22, 5);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 22, 5, value);
    }

    /// <summary>The unsigned code in bits 27 to 31. Setting one that does not fit throws.</summary>
    public int Ze
    {
        readonly get => BitField.GetUnsigned(Packed, 27, 5);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 27, 5, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadFloat3PK((float*)&floats, &packed);
        (x, y, z) = (floats.X, floats.Y, floats.Z);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest, with denormals. Positive infinity and NaN are
    /// kept.</summary>
    public XMFLOAT3PK(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z) = this;
        return new(x, y, z, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMFLOAT3PK left, XMFLOAT3PK right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMFLOAT3PK left, XMFLOAT3PK right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMFLOAT3PK other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMFLOAT3PK vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z) = this;
        return FormattableString.Invariant($"({x}, {y}, {z})");
    }
}

/// <summary>4 bytes of R8G8B8A8_UNORM: x, y, z, w in [0, 1].</summary>
public unsafe struct XMUBYTEN4 : IPackedVector, IEquatable<XMUBYTEN4>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMUBYTEN4(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUBYTEN4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        uint packed;
        Native.XMStoreUByteN4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUBYTEN4;

    /// <summary>The unsigned code in bits 0 to 7. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 0, 8, value);
    }

    /// <summary>The unsigned code in bits 8 to 15. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 8, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 8, 8, value);
    }

    /// <summary>The unsigned code in bits 16 to 23. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetUnsigned(Packed, 16, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 16, 8, value);
    }

    /// <summary>The unsigned code in bits 24 to 31. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 24, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 24, 8, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUByteN4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUBYTEN4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUBYTEN4 left, XMUBYTEN4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUBYTEN4 left, XMUBYTEN4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUBYTEN4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUBYTEN4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>4 bytes of R8G8B8A8_UINT: x, y, z, w in [0, 255].</summary>
public unsafe struct XMUBYTE4 : IPackedVector, IEquatable<XMUBYTE4>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMUBYTE4(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUBYTE4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        uint packed;
        Native.XMStoreUByte4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUBYTE4;

    /// <summary>The unsigned code in bits 0 to 7. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 0, 8, value);
    }

    /// <summary>The unsigned code in bits 8 to 15. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 8, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 8, 8, value);
    }

    /// <summary>The unsigned code in bits 16 to 23. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetUnsigned(Packed, 16, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 16, 8, value);
    }

    /// <summary>The unsigned code in bits 24 to 31. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 24, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 24, 8, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUByte4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUBYTE4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUBYTE4 left, XMUBYTE4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUBYTE4 left, XMUBYTE4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUBYTE4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUBYTE4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>4 bytes of R8G8B8A8_SNORM: x, y, z, w in [-1, 1].</summary>
public unsafe struct XMBYTEN4 : IPackedVector, IEquatable<XMBYTEN4>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMBYTEN4(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMBYTEN4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        uint packed;
        Native.XMStoreByteN4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMBYTEN4;

    /// <summary>The signed code in bits 0 to 7. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 8);
        set => Packed = (uint)BitField.SetSigned(Packed, 0, 8, value);
    }

    /// <summary>The signed code in bits 8 to 15. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 8, 8);
        set => Packed = (uint)BitField.SetSigned(Packed, 8, 8, value);
    }

    /// <summary>The signed code in bits 16 to 23. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetSigned(Packed, 16, 8);
        set => Packed = (uint)BitField.SetSigned(Packed, 16, 8, value);
    }

    /// <summary>The signed code in bits 24 to 31. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetSigned(Packed, 24, 8);
        set => Packed = (uint)BitField.SetSigned(Packed, 24, 8, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadByteN4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMBYTEN4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMBYTEN4 left, XMBYTEN4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMBYTEN4 left, XMBYTEN4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMBYTEN4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMBYTEN4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>4 bytes of R8G8B8A8_SINT: x, y, z, w in [-128, 127].</summary>
public unsafe struct XMBYTE4 : IPackedVector, IEquatable<XMBYTE4>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMBYTE4(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMBYTE4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        uint packed;
        Native.XMStoreByte4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMBYTE4;

    /// <summary>The signed code in bits 0 to 7. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 8);
        set => Packed = (uint)BitField.SetSigned(Packed, 0, 8, value);
    }

    /// <summary>The signed code in bits 8 to 15. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 8, 8);
        set => Packed = (uint)BitField.SetSigned(Packed, 8, 8, value);
    }

    /// <summary>The signed code in bits 16 to 23. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetSigned(Packed, 16, 8);
        set => Packed = (uint)BitField.SetSigned(Packed, 16, 8, value);
    }

    /// <summary>The signed code in bits 24 to 31. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetSigned(Packed, 24, 8);
        set => Packed = (uint)BitField.SetSigned(Packed, 24, 8, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadByte4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMBYTE4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMBYTE4 left, XMBYTE4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMBYTE4 left, XMBYTE4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMBYTE4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMBYTE4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>4 bytes of R16G16_FLOAT: x, y in [-65504, 65504].</summary>
public unsafe struct XMHALF2 : IPackedVector, IEquatable<XMHALF2>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMHALF2(uint packed) => Packed = packed;

    /// <summary>Rounds to nearest, with denormals. 65520 and above give infinity; NaN stays
    /// NaN.</summary>
    public XMHALF2(float x, float y)
    {
        var floats = new Float4(x, y, 0, 1);
        uint packed;
        Native.XMStoreHalf2(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMHALF2;

    /// <summary>The unsigned code in bits 0 to 15. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 16);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 0, 16, value);
    }

    /// <summary>The unsigned code in bits 16 to 31. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 16, 16);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 16, 16, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadHalf2((float*)&floats, &packed);
        (x, y) = (floats.X, floats.Y);
    }

#if !NETSTANDARD2_0
    /// <summary>Rounds to nearest, with denormals. 65520 and above give infinity; NaN stays
    /// NaN.</summary>
    public XMHALF2(System.Numerics.Vector4 vector) : this(vector.X, vector.Y) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y) = this;
        return new(x, y, 0, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMHALF2 left, XMHALF2 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMHALF2 left, XMHALF2 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMHALF2 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMHALF2 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y) = this;
        return FormattableString.Invariant($"({x}, {y})");
    }
}

/// <summary>4 bytes of R16G16_UNORM: x, y in [0, 1].</summary>
public unsafe struct XMUSHORTN2 : IPackedVector, IEquatable<XMUSHORTN2>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMUSHORTN2(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUSHORTN2(float x, float y)
    {
        var floats = new Float4(x, y, 0, 1);
        uint packed;
        Native.XMStoreUShortN2(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUSHORTN2;

    /// <summary>The unsigned code in bits 0 to 15. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 16);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 0, 16, value);
    }

    /// <summary>The unsigned code in bits 16 to 31. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 16, 16);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 16, 16, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUShortN2((float*)&floats, &packed);
        (x, y) = (floats.X, floats.Y);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUSHORTN2(System.Numerics.Vector4 vector) : this(vector.X, vector.Y) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y) = this;
        return new(x, y, 0, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUSHORTN2 left, XMUSHORTN2 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUSHORTN2 left, XMUSHORTN2 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUSHORTN2 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUSHORTN2 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y) = this;
        return FormattableString.Invariant($"({x}, {y})");
    }
}

/// <summary>4 bytes of R16G16_UINT: x, y in [0, 65535].</summary>
public unsafe struct XMUSHORT2 : IPackedVector, IEquatable<XMUSHORT2>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMUSHORT2(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUSHORT2(float x, float y)
    {
        var floats = new Float4(x, y, 0, 1);
        uint packed;
        Native.XMStoreUShort2(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUSHORT2;

    /// <summary>The unsigned code in bits 0 to 15. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 16);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 0, 16, value);
    }

    /// <summary>The unsigned code in bits 16 to 31. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 16, 16);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 16, 16, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUShort2((float*)&floats, &packed);
        (x, y) = (floats.X, floats.Y);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUSHORT2(System.Numerics.Vector4 vector) : this(vector.X, vector.Y) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y) = this;
        return new(x, y, 0, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUSHORT2 left, XMUSHORT2 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUSHORT2 left, XMUSHORT2 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUSHORT2 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUSHORT2 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y) = this;
        return FormattableString.Invariant($"({x}, {y})");
    }
}

/// <summary>4 bytes of R16G16_SNORM: x, y in [-1, 1].</summary>
public unsafe struct XMSHORTN2 : IPackedVector, IEquatable<XMSHORTN2>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMSHORTN2(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMSHORTN2(float x, float y)
    {
        var floats = new Float4(x, y, 0, 1);
        uint packed;
        Native.XMStoreShortN2(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMSHORTN2;

    /// <summary>The signed code in bits 0 to 15. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 16);
        set => Packed = (uint)BitField.SetSigned(Packed, 0, 16, value);
    }

    /// <summary>The signed code in bits 16 to 31. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 16, 16);
        set => Packed = (uint)BitField.SetSigned(Packed, 16, 16, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadShortN2((float*)&floats, &packed);
        (x, y) = (floats.X, floats.Y);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMSHORTN2(System.Numerics.Vector4 vector) : this(vector.X, vector.Y) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y) = this;
        return new(x, y, 0, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMSHORTN2 left, XMSHORTN2 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMSHORTN2 left, XMSHORTN2 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMSHORTN2 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMSHORTN2 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y) = this;
        return FormattableString.Invariant($"({x}, {y})");
    }
}

/// <summary>4 bytes of R16G16_SINT: x, y in [-32768, 32767].</summary>
public unsafe struct XMSHORT2 : IPackedVector, IEquatable<XMSHORT2>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMSHORT2(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMSHORT2(float x, float y)
    {
        var floats = new Float4(x, y, 0, 1);
        uint packed;
        Native.XMStoreShort2(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMSHORT2;

    /// <summary>The signed code in bits 0 to 15. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 16);
        set => Packed = (uint)BitField.SetSigned(Packed, 0, 16, value);
    }

    /// <summary>The signed code in bits 16 to 31. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 16, 16);
        set => Packed = (uint)BitField.SetSigned(Packed, 16, 16, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadShort2((float*)&floats, &packed);
        (x, y) = (floats.X, floats.Y);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMSHORT2(System.Numerics.Vector4 vector) : this(vector.X, vector.Y) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y) = this;
        return new(x, y, 0, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMSHORT2 left, XMSHORT2 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMSHORT2 left, XMSHORT2 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMSHORT2 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMSHORT2 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y) = this;
        return FormattableString.Invariant($"({x}, {y})");
    }
}

/// <summary>2 bytes of R8G8_UNORM: x, y in [0, 1].</summary>
public unsafe struct XMUBYTEN2 : IPackedVector, IEquatable<XMUBYTEN2>
{
    /// <summary>All the bits.</summary>
    public ushort Packed;

    /// <summary>From all the bits.</summary>
    public XMUBYTEN2(ushort packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUBYTEN2(float x, float y)
    {
        var floats = new Float4(x, y, 0, 1);
        ushort packed;
        Native.XMStoreUByteN2(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUBYTEN2;

    /// <summary>The unsigned code in bits 0 to 7. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 8);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 0, 8, value);
    }

    /// <summary>The unsigned code in bits 8 to 15. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 8, 8);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 8, 8, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUByteN2((float*)&floats, &packed);
        (x, y) = (floats.X, floats.Y);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUBYTEN2(System.Numerics.Vector4 vector) : this(vector.X, vector.Y) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y) = this;
        return new(x, y, 0, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUBYTEN2 left, XMUBYTEN2 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUBYTEN2 left, XMUBYTEN2 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUBYTEN2 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUBYTEN2 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y) = this;
        return FormattableString.Invariant($"({x}, {y})");
    }
}

/// <summary>2 bytes of R8G8_UINT: x, y in [0, 255].</summary>
public unsafe struct XMUBYTE2 : IPackedVector, IEquatable<XMUBYTE2>
{
    /// <summary>All the bits.</summary>
    public ushort Packed;

    /// <summary>From all the bits.</summary>
    public XMUBYTE2(ushort packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUBYTE2(float x, float y)
    {
        var floats = new Float4(x, y, 0, 1);
        ushort packed;
        Native.XMStoreUByte2(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUBYTE2;

    /// <summary>The unsigned code in bits 0 to 7. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 8);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 0, 8, value);
    }

    /// <summary>The unsigned code in bits 8 to 15. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 8, 8);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 8, 8, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUByte2((float*)&floats, &packed);
        (x, y) = (floats.X, floats.Y);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUBYTE2(System.Numerics.Vector4 vector) : this(vector.X, vector.Y) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y) = this;
        return new(x, y, 0, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUBYTE2 left, XMUBYTE2 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUBYTE2 left, XMUBYTE2 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUBYTE2 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUBYTE2 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y) = this;
        return FormattableString.Invariant($"({x}, {y})");
    }
}

/// <summary>2 bytes of R8G8_SNORM: x, y in [-1, 1].</summary>
public unsafe struct XMBYTEN2 : IPackedVector, IEquatable<XMBYTEN2>
{
    /// <summary>All the bits.</summary>
    public ushort Packed;

    /// <summary>From all the bits.</summary>
    public XMBYTEN2(ushort packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMBYTEN2(float x, float y)
    {
        var floats = new Float4(x, y, 0, 1);
        ushort packed;
        Native.XMStoreByteN2(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMBYTEN2;

    /// <summary>The signed code in bits 0 to 7. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 8);
        set => Packed = (ushort)BitField.SetSigned(Packed, 0, 8, value);
    }

    /// <summary>The signed code in bits 8 to 15. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 8, 8);
        set => Packed = (ushort)BitField.SetSigned(Packed, 8, 8, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadByteN2((float*)&floats, &packed);
        (x, y) = (floats.X, floats.Y);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMBYTEN2(System.Numerics.Vector4 vector) : this(vector.X, vector.Y) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y) = this;
        return new(x, y, 0, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMBYTEN2 left, XMBYTEN2 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMBYTEN2 left, XMBYTEN2 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMBYTEN2 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMBYTEN2 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y) = this;
        return FormattableString.Invariant($"({x}, {y})");
    }
}

/// <summary>2 bytes of R8G8_SINT: x, y in [-128, 127].</summary>
public unsafe struct XMBYTE2 : IPackedVector, IEquatable<XMBYTE2>
{
    /// <summary>All the bits.</summary>
    public ushort Packed;

    /// <summary>From all the bits.</summary>
    public XMBYTE2(ushort packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMBYTE2(float x, float y)
    {
        var floats = new Float4(x, y, 0, 1);
        ushort packed;
        Native.XMStoreByte2(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMBYTE2;

    /// <summary>The signed code in bits 0 to 7. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 8);
        set => Packed = (ushort)BitField.SetSigned(Packed, 0, 8, value);
    }

    /// <summary>The signed code in bits 8 to 15. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 8, 8);
        set => Packed = (ushort)BitField.SetSigned(Packed, 8, 8, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadByte2((float*)&floats, &packed);
        (x, y) = (floats.X, floats.Y);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMBYTE2(System.Numerics.Vector4 vector) : this(vector.X, vector.Y) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y) = this;
        return new(x, y, 0, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMBYTE2 left, XMBYTE2 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMBYTE2 left, XMBYTE2 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMBYTE2 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMBYTE2 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y) = this;
        return FormattableString.Invariant($"({x}, {y})");
    }
}

/// <summary>4 bytes of R9G9B9E5_SHAREDEXP: x, y, z in [0, 65408].</summary>
public unsafe struct XMFLOAT3SE : IPackedVector, IEquatable<XMFLOAT3SE>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMFLOAT3SE(uint packed) => Packed = packed;

    /// <summary>Clamps; the largest channel picks the exponent, and mantissas round to nearest. NaN
    /// gives 0.</summary>
    public XMFLOAT3SE(float x, float y, float z)
    {
        var floats = new Float4(x, y, z, 1);
        uint packed;
        Native.XMStoreFloat3SE(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMFLOAT3SE;

    /// <summary>The unsigned code in bits 0 to 8. Setting one that does not fit throws.</summary>
    public int Xm
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 9);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 0, 9, value);
    }

    /// <summary>The unsigned code in bits 9 to 17. Setting one that does not fit throws.</summary>
    public int Ym
    {
        readonly get => BitField.GetUnsigned(Packed, 9, 9);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 9, 9, value);
    }

    /// <summary>The unsigned code in bits 18 to 26. Setting one that does not fit throws.</summary>
    public int Zm
    {
        readonly get => BitField.GetUnsigned(Packed, 18, 9);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 18, 9, value);
    }

    /// <summary>The unsigned code in bits 27 to 31. Setting one that does not fit throws.</summary>
    public int E
    {
        readonly get => BitField.GetUnsigned(Packed, 27, 5);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 27, 5, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadFloat3SE((float*)&floats, &packed);
        (x, y, z) = (floats.X, floats.Y, floats.Z);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps; the largest channel picks the exponent, and mantissas round to nearest. NaN
    /// gives 0.</summary>
    public XMFLOAT3SE(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z) = this;
        return new(x, y, z, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMFLOAT3SE left, XMFLOAT3SE right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMFLOAT3SE left, XMFLOAT3SE right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMFLOAT3SE other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMFLOAT3SE vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z) = this;
        return FormattableString.Invariant($"({x}, {y}, {z})");
    }
}

/// <summary>4 bytes of B8G8R8A8_UNORM: r, g, b, a in [0, 1].</summary>
public unsafe struct XMCOLOR : IPackedVector, IEquatable<XMCOLOR>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMCOLOR(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMCOLOR(float r, float g, float b, float a)
    {
        var floats = new Float4(r, g, b, a);
        uint packed;
        Native.XMStoreColor(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMCOLOR;

    /// <summary>The unsigned code in bits 0 to 7. Setting one that does not fit throws.</summary>
    public int B
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 0, 8, value);
    }

    /// <summary>The unsigned code in bits 8 to 15. Setting one that does not fit throws.</summary>
    public int G
    {
        readonly get => BitField.GetUnsigned(Packed, 8, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 8, 8, value);
    }

    /// <summary>The unsigned code in bits 16 to 23. Setting one that does not fit throws.</summary>
    public int R
    {
        readonly get => BitField.GetUnsigned(Packed, 16, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 16, 8, value);
    }

    /// <summary>The unsigned code in bits 24 to 31. Setting one that does not fit throws.</summary>
    public int A
    {
        readonly get => BitField.GetUnsigned(Packed, 24, 8);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 24, 8, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float r, out float g, out float b, out float a)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadColor((float*)&floats, &packed);
        (r, g, b, a) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMCOLOR(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (r, g, b, a) = this;
        return new(r, g, b, a);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMCOLOR left, XMCOLOR right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMCOLOR left, XMCOLOR right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMCOLOR other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMCOLOR vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (r, g, b, a) = this;
        return FormattableString.Invariant($"({r}, {g}, {b}, {a})");
    }
}

/// <summary>4 bytes of R10G10B10_XR_BIAS_A2_UNORM: x, y, z in [-384/510, 639/510]; w in [0,
/// 1].</summary>
public unsafe struct XMUDECN4_XR : IPackedVector, IEquatable<XMUDECN4_XR>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMUDECN4_XR(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUDECN4_XR(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        uint packed;
        Native.XMStoreUDecN4_XR(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUDECN4_XR;

    /// <summary>The unsigned code in bits 0 to 9. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 10);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 0, 10, value);
    }

    /// <summary>The unsigned code in bits 10 to 19. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 10, 10);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 10, 10, value);
    }

    /// <summary>The unsigned code in bits 20 to 29. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetUnsigned(Packed, 20, 10);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 20, 10, value);
    }

    /// <summary>The unsigned code in bits 30 to 31. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 30, 2);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 30, 2, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUDecN4_XR((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUDECN4_XR(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUDECN4_XR left, XMUDECN4_XR right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUDECN4_XR left, XMUDECN4_XR right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUDECN4_XR other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUDECN4_XR vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>4 bytes of R10G10B10_SNORM_A2_UNORM: x, y, z in [-1, 1]; w in [0, 1].</summary>
public unsafe struct XMXDECN4 : IPackedVector, IEquatable<XMXDECN4>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMXDECN4(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMXDECN4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        uint packed;
        Native.XMStoreXDecN4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMXDECN4;

    /// <summary>The signed code in bits 0 to 9. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 0, 10, value);
    }

    /// <summary>The signed code in bits 10 to 19. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 10, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 10, 10, value);
    }

    /// <summary>The signed code in bits 20 to 29. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetSigned(Packed, 20, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 20, 10, value);
    }

    /// <summary>The unsigned code in bits 30 to 31. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 30, 2);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 30, 2, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadXDecN4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMXDECN4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMXDECN4 left, XMXDECN4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMXDECN4 left, XMXDECN4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMXDECN4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMXDECN4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>2 bytes of XMU565: x in [0, 31]; y in [0, 63]; z in [0, 31].</summary>
public unsafe struct XMU565 : IPackedVector, IEquatable<XMU565>
{
    /// <summary>All the bits.</summary>
    public ushort Packed;

    /// <summary>From all the bits.</summary>
    public XMU565(ushort packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMU565(float x, float y, float z)
    {
        var floats = new Float4(x, y, z, 1);
        ushort packed;
        Native.XMStoreU565(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMU565;

    /// <summary>The unsigned code in bits 0 to 4. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 5);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 0, 5, value);
    }

    /// <summary>The unsigned code in bits 5 to 10. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 5, 6);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 5, 6, value);
    }

    /// <summary>The unsigned code in bits 11 to 15. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetUnsigned(Packed, 11, 5);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 11, 5, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadU565((float*)&floats, &packed);
        (x, y, z) = (floats.X, floats.Y, floats.Z);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMU565(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z) = this;
        return new(x, y, z, 1);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMU565 left, XMU565 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMU565 left, XMU565 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMU565 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMU565 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z) = this;
        return FormattableString.Invariant($"({x}, {y}, {z})");
    }
}

/// <summary>2 bytes of XMU555: x, y, z in [0, 31]; w in [0, 1].</summary>
public unsafe struct XMU555 : IPackedVector, IEquatable<XMU555>
{
    /// <summary>All the bits.</summary>
    public ushort Packed;

    /// <summary>From all the bits.</summary>
    public XMU555(ushort packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMU555(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        ushort packed;
        Native.XMStoreU555(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMU555;

    /// <summary>The unsigned code in bits 0 to 4. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 5);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 0, 5, value);
    }

    /// <summary>The unsigned code in bits 5 to 9. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 5, 5);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 5, 5, value);
    }

    /// <summary>The unsigned code in bits 10 to 14. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetUnsigned(Packed, 10, 5);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 10, 5, value);
    }

    /// <summary>The unsigned code in bits 15 to 15. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 15, 1);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 15, 1, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadU555((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMU555(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMU555 left, XMU555 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMU555 left, XMU555 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMU555 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMU555 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>2 bytes of XMUNIBBLE4: x, y, z, w in [0, 15].</summary>
public unsafe struct XMUNIBBLE4 : IPackedVector, IEquatable<XMUNIBBLE4>
{
    /// <summary>All the bits.</summary>
    public ushort Packed;

    /// <summary>From all the bits.</summary>
    public XMUNIBBLE4(ushort packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUNIBBLE4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        ushort packed;
        Native.XMStoreUNibble4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMUNIBBLE4;

    /// <summary>The unsigned code in bits 0 to 3. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetUnsigned(Packed, 0, 4);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 0, 4, value);
    }

    /// <summary>The unsigned code in bits 4 to 7. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetUnsigned(Packed, 4, 4);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 4, 4, value);
    }

    /// <summary>The unsigned code in bits 8 to 11. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetUnsigned(Packed, 8, 4);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 8, 4, value);
    }

    /// <summary>The unsigned code in bits 12 to 15. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 12, 4);
        set => Packed = (ushort)BitField.SetUnsigned(Packed, 12, 4, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadUNibble4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMUNIBBLE4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMUNIBBLE4 left, XMUNIBBLE4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMUNIBBLE4 left, XMUNIBBLE4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMUNIBBLE4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMUNIBBLE4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>4 bytes of XMXDEC4: x, y, z in [-512, 511]; w in [0, 3].</summary>
public unsafe struct XMXDEC4 : IPackedVector, IEquatable<XMXDEC4>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMXDEC4(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMXDEC4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        uint packed;
        Native.XMStoreXDec4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMXDEC4;

    /// <summary>The signed code in bits 0 to 9. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 0, 10, value);
    }

    /// <summary>The signed code in bits 10 to 19. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 10, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 10, 10, value);
    }

    /// <summary>The signed code in bits 20 to 29. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetSigned(Packed, 20, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 20, 10, value);
    }

    /// <summary>The unsigned code in bits 30 to 31. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetUnsigned(Packed, 30, 2);
        set => Packed = (uint)BitField.SetUnsigned(Packed, 30, 2, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadXDec4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMXDEC4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMXDEC4 left, XMXDEC4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMXDEC4 left, XMXDEC4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMXDEC4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMXDEC4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>4 bytes of XMDECN4: x, y, z, w in [-1, 1].</summary>
public unsafe struct XMDECN4 : IPackedVector, IEquatable<XMDECN4>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMDECN4(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMDECN4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        uint packed;
        Native.XMStoreDecN4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMDECN4;

    /// <summary>The signed code in bits 0 to 9. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 0, 10, value);
    }

    /// <summary>The signed code in bits 10 to 19. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 10, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 10, 10, value);
    }

    /// <summary>The signed code in bits 20 to 29. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetSigned(Packed, 20, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 20, 10, value);
    }

    /// <summary>The signed code in bits 30 to 31. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetSigned(Packed, 30, 2);
        set => Packed = (uint)BitField.SetSigned(Packed, 30, 2, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadDecN4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMDECN4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMDECN4 left, XMDECN4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMDECN4 left, XMDECN4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMDECN4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMDECN4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}

/// <summary>4 bytes of XMDEC4: x, y, z in [-512, 511]; w in [-2, 1].</summary>
public unsafe struct XMDEC4 : IPackedVector, IEquatable<XMDEC4>
{
    /// <summary>All the bits.</summary>
    public uint Packed;

    /// <summary>From all the bits.</summary>
    public XMDEC4(uint packed) => Packed = packed;

    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMDEC4(float x, float y, float z, float w)
    {
        var floats = new Float4(x, y, z, w);
        uint packed;
        Native.XMStoreDec4(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.XMDEC4;

    /// <summary>The signed code in bits 0 to 9. Setting one that does not fit throws.</summary>
    public int X
    {
        readonly get => BitField.GetSigned(Packed, 0, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 0, 10, value);
    }

    /// <summary>The signed code in bits 10 to 19. Setting one that does not fit throws.</summary>
    public int Y
    {
        readonly get => BitField.GetSigned(Packed, 10, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 10, 10, value);
    }

    /// <summary>The signed code in bits 20 to 29. Setting one that does not fit throws.</summary>
    public int Z
    {
        readonly get => BitField.GetSigned(Packed, 20, 10);
        set => Packed = (uint)BitField.SetSigned(Packed, 20, 10, value);
    }

    /// <summary>The signed code in bits 30 to 31. Setting one that does not fit throws.</summary>
    public int W
    {
        readonly get => BitField.GetSigned(Packed, 30, 2);
        set => Packed = (uint)BitField.SetSigned(Packed, 30, 2, value);
    }

    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct(out float x, out float y, out float z, out float w)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoadDec4((float*)&floats, &packed);
        (x, y, z, w) = (floats.X, floats.Y, floats.Z, floats.W);
    }

#if !NETSTANDARD2_0
    /// <summary>Clamps, and rounds to nearest. NaN gives code 0.</summary>
    public XMDEC4(System.Numerics.Vector4 vector) : this(vector.X, vector.Y, vector.Z, vector.W) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var (x, y, z, w) = this;
        return new(x, y, z, w);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==(XMDEC4 left, XMDEC4 right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=(XMDEC4 left, XMDEC4 right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals(XMDEC4 other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is XMDEC4 vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var (x, y, z, w) = this;
        return FormattableString.Invariant($"({x}, {y}, {z}, {w})");
    }
}
