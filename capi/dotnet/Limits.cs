using static Dxpack.Native;

namespace Dxpack;

/// <summary>The ranges of the small floats.</summary>
public static class Limits
{
    /// <summary>The largest finite 11-bit float: x and y of XMFLOAT3PK.</summary>
    public const float MaxF11 = DXPACK_MAX_F11;

    /// <summary>The largest finite 10-bit float: z of XMFLOAT3PK.</summary>
    public const float MaxF10 = DXPACK_MAX_F10;

    /// <summary>The largest finite half.</summary>
    public const float MaxHalf = DXPACK_MAX_HALF;

    /// <summary>The largest channel of XMFLOAT3SE.</summary>
    public const float MaxSharedExponent = DXPACK_MAX_SHARED_EXPONENT;

    /// <summary>2^-14, the smallest normal float of 10, 11 or 16 bits.</summary>
    public const float MinNormalSmallFloat = DXPACK_MIN_NORMAL_SMALL_FLOAT;
}
