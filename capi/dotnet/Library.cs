namespace Dxpack;

/// <summary>What the native library says about itself.</summary>
public static unsafe class Library
{
    /// <summary>Its version, such as "1.2.3".</summary>
    public static string Version => Native.TextFrom(Native.dxpack_version);

    /// <summary>The instruction set in use, such as "avx2".</summary>
    public static string SimdLevel => Native.TextFrom(Native.dxpack_simd_level);
}
