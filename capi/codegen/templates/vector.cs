$ABOUT
public unsafe struct $NAME : IPackedVector, IEquatable<$NAME>
{
    /// <summary>All the bits.</summary>
    public $WORD Packed;

    /// <summary>From all the bits.</summary>
    public $NAME($WORD packed) => Packed = packed;

$STORING
    public $NAME($PARAMETERS)
    {
        var floats = new Float4($WIDENED_NAMES);
        $WORD packed;
        Native.XMStore$SUFFIX(&packed, (float*)&floats);
        Packed = packed;
    }

    /// <inheritdoc/>
    public readonly Format Format => Format.$NAME;

$PROPERTIES    /// <summary>The values of its channels.</summary>
    public readonly void Deconstruct($OUT_PARAMETERS)
    {
        var packed = Packed;
        Float4 floats;
        Native.XMLoad$SUFFIX((float*)&floats, &packed);
        ($NAMES) = ($LOADED);
    }

#if !NETSTANDARD2_0
$STORING
    public $NAME(System.Numerics.Vector4 vector) : this($COMPONENTS) { }

    /// <summary>Its values, with missing channels from (0, 0, 0, 1).</summary>
    public readonly System.Numerics.Vector4 ToVector4()
    {
        var ($NAMES) = this;
        return new($WIDENED_NAMES);
    }
#endif

    /// <summary>Whether the bits are equal.</summary>
    public static bool operator ==($NAME left, $NAME right) => left.Packed == right.Packed;

    /// <summary>Whether the bits differ.</summary>
    public static bool operator !=($NAME left, $NAME right) => left.Packed != right.Packed;

    /// <inheritdoc/>
    public readonly bool Equals($NAME other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object? other) => other is $NAME vector && this == vector;

    /// <inheritdoc/>
    public override readonly int GetHashCode() => Packed.GetHashCode();

    /// <summary>The values of its channels.</summary>
    public override readonly string ToString()
    {
        var ($NAMES) = this;
        return FormattableString.Invariant($"($FIELDS)");
    }
}
