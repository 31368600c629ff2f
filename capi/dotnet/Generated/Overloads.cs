// Written by capi/codegen. Do not edit: run `make generate`.

using System;

namespace Dxpack;

public static unsafe partial class Codec
{
    /// <summary>Unpacks <c>count</c> elements, or all that the source holds.</summary>
    /// <returns>The number of elements.</returns>
    public static partial long Decode<TValue>(TValue* destination, long destinationSize, void* source, long sourceSize, Format format, Placement sourceAt = default, long? count = null, in CodecOptions options = default, Placement destinationAt = default)
        where TValue : unmanaged;

    /// <summary>Unpacks <c>count</c> elements, or all that the source holds.</summary>
    /// <returns>The number of elements.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static long Decode<TValue, TSource>(TValue[] destination, TSource[] source, Format format, Placement sourceAt = default, long? count = null, in CodecOptions options = default, Placement destinationAt = default)
        where TValue : unmanaged where TSource : unmanaged
    {
        fixed (TValue* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            return Decode(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), format, sourceAt, count, options, destinationAt);
    }

#if !NETSTANDARD2_0
    /// <summary>Unpacks <c>count</c> elements, or all that the source holds.</summary>
    /// <returns>The number of elements.</returns>
    public static long Decode<TValue, TSource>(Span<TValue> destination, ReadOnlySpan<TSource> source, Format format, Placement sourceAt = default, long? count = null, in CodecOptions options = default, Placement destinationAt = default)
        where TValue : unmanaged where TSource : unmanaged
    {
        fixed (TValue* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            return Decode(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), format, sourceAt, count, options, destinationAt);
    }
#endif

    /// <summary>Packs <c>count</c> elements, or all that the source holds. By default floats are
    /// clamped and integers must fit. Bytes between elements are left alone.</summary>
    /// <returns>The number of elements.</returns>
    public static partial long Encode<TValue>(void* destination, long destinationSize, TValue* source, long sourceSize, Format format, Placement destinationAt = default, long? count = null, in CodecOptions options = default, Placement sourceAt = default)
        where TValue : unmanaged;

    /// <summary>Packs <c>count</c> elements, or all that the source holds. By default floats are
    /// clamped and integers must fit. Bytes between elements are left alone.</summary>
    /// <returns>The number of elements.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static long Encode<TValue, TDestination>(TDestination[] destination, TValue[] source, Format format, Placement destinationAt = default, long? count = null, in CodecOptions options = default, Placement sourceAt = default)
        where TValue : unmanaged where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            return Encode(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), format, destinationAt, count, options, sourceAt);
    }

#if !NETSTANDARD2_0
    /// <summary>Packs <c>count</c> elements, or all that the source holds. By default floats are
    /// clamped and integers must fit. Bytes between elements are left alone.</summary>
    /// <returns>The number of elements.</returns>
    public static long Encode<TValue, TDestination>(Span<TDestination> destination, ReadOnlySpan<TValue> source, Format format, Placement destinationAt = default, long? count = null, in CodecOptions options = default, Placement sourceAt = default)
        where TValue : unmanaged where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            return Encode(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), format, destinationAt, count, options, sourceAt);
    }
#endif

    /// <summary>Converts <c>count</c> elements, or all that the source holds, to another format in
    /// one pass. By default floats are clamped, and any other value that would be lost is
    /// refused.</summary>
    /// <returns>The number of elements.</returns>
    public static partial long Convert(void* destination, long destinationSize, Format destinationFormat, void* source, long sourceSize, Format sourceFormat, Placement destinationAt = default, Placement sourceAt = default, long? count = null, ConvertOptions options = default);

    /// <summary>Converts <c>count</c> elements, or all that the source holds, to another format in
    /// one pass. By default floats are clamped, and any other value that would be lost is
    /// refused.</summary>
    /// <returns>The number of elements.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static long Convert<TDestination, TSource>(TDestination[] destination, Format destinationFormat, TSource[] source, Format sourceFormat, Placement destinationAt = default, Placement sourceAt = default, long? count = null, ConvertOptions options = default)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            return Convert(destinationStart, Arguments.SizeOf(destination), destinationFormat, sourceStart, Arguments.SizeOf(source), sourceFormat, destinationAt, sourceAt, count, options);
    }

#if !NETSTANDARD2_0
    /// <summary>Converts <c>count</c> elements, or all that the source holds, to another format in
    /// one pass. By default floats are clamped, and any other value that would be lost is
    /// refused.</summary>
    /// <returns>The number of elements.</returns>
    public static long Convert<TDestination, TSource>(Span<TDestination> destination, Format destinationFormat, ReadOnlySpan<TSource> source, Format sourceFormat, Placement destinationAt = default, Placement sourceAt = default, long? count = null, ConvertOptions options = default)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            return Convert(destinationStart, Arguments.SizeOf(destination), destinationFormat, sourceStart, Arguments.SizeOf(source), sourceFormat, destinationAt, sourceAt, count, options);
    }
#endif

    /// <summary>Unpacks an image or a volume.</summary>
    public static partial void DecodeImage<TValue>(TValue* destination, long destinationSize, void* source, long sourceSize, Format format, Extent extent, ImagePlacement sourceAt = default, in CodecOptions options = default, ImagePlacement destinationAt = default)
        where TValue : unmanaged;

    /// <summary>Unpacks an image or a volume.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void DecodeImage<TValue, TSource>(TValue[] destination, TSource[] source, Format format, Extent extent, ImagePlacement sourceAt = default, in CodecOptions options = default, ImagePlacement destinationAt = default)
        where TValue : unmanaged where TSource : unmanaged
    {
        fixed (TValue* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            DecodeImage(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), format, extent, sourceAt, options, destinationAt);
    }

#if !NETSTANDARD2_0
    /// <summary>Unpacks an image or a volume.</summary>
    public static void DecodeImage<TValue, TSource>(Span<TValue> destination, ReadOnlySpan<TSource> source, Format format, Extent extent, ImagePlacement sourceAt = default, in CodecOptions options = default, ImagePlacement destinationAt = default)
        where TValue : unmanaged where TSource : unmanaged
    {
        fixed (TValue* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            DecodeImage(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), format, extent, sourceAt, options, destinationAt);
    }
#endif

    /// <summary>Packs an image or a volume. Padding is left alone.</summary>
    public static partial void EncodeImage<TValue>(void* destination, long destinationSize, TValue* source, long sourceSize, Format format, Extent extent, ImagePlacement destinationAt = default, in CodecOptions options = default, ImagePlacement sourceAt = default)
        where TValue : unmanaged;

    /// <summary>Packs an image or a volume. Padding is left alone.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void EncodeImage<TValue, TDestination>(TDestination[] destination, TValue[] source, Format format, Extent extent, ImagePlacement destinationAt = default, in CodecOptions options = default, ImagePlacement sourceAt = default)
        where TValue : unmanaged where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            EncodeImage(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), format, extent, destinationAt, options, sourceAt);
    }

#if !NETSTANDARD2_0
    /// <summary>Packs an image or a volume. Padding is left alone.</summary>
    public static void EncodeImage<TValue, TDestination>(Span<TDestination> destination, ReadOnlySpan<TValue> source, Format format, Extent extent, ImagePlacement destinationAt = default, in CodecOptions options = default, ImagePlacement sourceAt = default)
        where TValue : unmanaged where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            EncodeImage(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), format, extent, destinationAt, options, sourceAt);
    }
#endif

    /// <summary>Converts an image or a volume to another format in one pass. Padding is left
    /// alone.</summary>
    public static partial void ConvertImage(void* destination, long destinationSize, Format destinationFormat, void* source, long sourceSize, Format sourceFormat, Extent extent, ImagePlacement destinationAt = default, ImagePlacement sourceAt = default, ConvertOptions options = default);

    /// <summary>Converts an image or a volume to another format in one pass. Padding is left
    /// alone.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void ConvertImage<TDestination, TSource>(TDestination[] destination, Format destinationFormat, TSource[] source, Format sourceFormat, Extent extent, ImagePlacement destinationAt = default, ImagePlacement sourceAt = default, ConvertOptions options = default)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            ConvertImage(destinationStart, Arguments.SizeOf(destination), destinationFormat, sourceStart, Arguments.SizeOf(source), sourceFormat, extent, destinationAt, sourceAt, options);
    }

#if !NETSTANDARD2_0
    /// <summary>Converts an image or a volume to another format in one pass. Padding is left
    /// alone.</summary>
    public static void ConvertImage<TDestination, TSource>(Span<TDestination> destination, Format destinationFormat, ReadOnlySpan<TSource> source, Format sourceFormat, Extent extent, ImagePlacement destinationAt = default, ImagePlacement sourceAt = default, ConvertOptions options = default)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            ConvertImage(destinationStart, Arguments.SizeOf(destination), destinationFormat, sourceStart, Arguments.SizeOf(source), sourceFormat, extent, destinationAt, sourceAt, options);
    }
#endif
}

public sealed unsafe partial class Converter
{
    /// <summary>Converts <c>count</c> elements, or all that the source holds.</summary>
    /// <returns>The number of elements.</returns>
    public partial long Run<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize, Placement destinationAt = default, Placement sourceAt = default, long? count = null)
        where TResult : unmanaged where TValue : unmanaged;

    /// <summary>Converts <c>count</c> elements, or all that the source holds.</summary>
    /// <returns>The number of elements.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public long Run<TResult, TValue>(TResult[] destination, TValue[] source, Placement destinationAt = default, Placement sourceAt = default, long? count = null)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            return Run(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), destinationAt, sourceAt, count);
    }

#if !NETSTANDARD2_0
    /// <summary>Converts <c>count</c> elements, or all that the source holds.</summary>
    /// <returns>The number of elements.</returns>
    public long Run<TResult, TValue>(Span<TResult> destination, ReadOnlySpan<TValue> source, Placement destinationAt = default, Placement sourceAt = default, long? count = null)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            return Run(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), destinationAt, sourceAt, count);
    }
#endif

    /// <summary>Converts an image or a volume. Padding is left alone.</summary>
    public partial void RunImage<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize, Extent extent, ImagePlacement destinationAt = default, ImagePlacement sourceAt = default)
        where TResult : unmanaged where TValue : unmanaged;

    /// <summary>Converts an image or a volume. Padding is left alone.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public void RunImage<TResult, TValue>(TResult[] destination, TValue[] source, Extent extent, ImagePlacement destinationAt = default, ImagePlacement sourceAt = default)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            RunImage(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), extent, destinationAt, sourceAt);
    }

#if !NETSTANDARD2_0
    /// <summary>Converts an image or a volume. Padding is left alone.</summary>
    public void RunImage<TResult, TValue>(Span<TResult> destination, ReadOnlySpan<TValue> source, Extent extent, ImagePlacement destinationAt = default, ImagePlacement sourceAt = default)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            RunImage(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), extent, destinationAt, sourceAt);
    }
#endif
}

public static unsafe partial class PackedVector
{
    /// <summary>Unpacks every vector of the source, into one number for each channel or into
    /// vectors. A vector of four gets its missing channels from (0, 0, 0, 1).</summary>
    public static partial void Load<TValue, TPacked>(TValue* destination, long destinationSize, TPacked* source, long sourceSize)
        where TValue : unmanaged where TPacked : unmanaged, IPackedVector;

    /// <summary>Unpacks every vector of the source, into one number for each channel or into
    /// vectors. A vector of four gets its missing channels from (0, 0, 0, 1).</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void Load<TValue, TPacked>(TValue[] destination, TPacked[] source)
        where TValue : unmanaged where TPacked : unmanaged, IPackedVector
    {
        fixed (TValue* destinationStart = destination)
        fixed (TPacked* sourceStart = source)
            Load(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }

#if !NETSTANDARD2_0
    /// <summary>Unpacks every vector of the source, into one number for each channel or into
    /// vectors. A vector of four gets its missing channels from (0, 0, 0, 1).</summary>
    public static void Load<TValue, TPacked>(Span<TValue> destination, ReadOnlySpan<TPacked> source)
        where TValue : unmanaged where TPacked : unmanaged, IPackedVector
    {
        fixed (TValue* destinationStart = destination)
        fixed (TPacked* sourceStart = source)
            Load(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }
#endif

    /// <summary>Packs all the values of the source, clamped and rounded to nearest.</summary>
    public static partial void Store<TValue, TPacked>(TPacked* destination, long destinationSize, TValue* source, long sourceSize)
        where TValue : unmanaged where TPacked : unmanaged, IPackedVector;

    /// <summary>Packs all the values of the source, clamped and rounded to nearest.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void Store<TValue, TPacked>(TPacked[] destination, TValue[] source)
        where TValue : unmanaged where TPacked : unmanaged, IPackedVector
    {
        fixed (TPacked* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            Store(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }

#if !NETSTANDARD2_0
    /// <summary>Packs all the values of the source, clamped and rounded to nearest.</summary>
    public static void Store<TValue, TPacked>(Span<TPacked> destination, ReadOnlySpan<TValue> source)
        where TValue : unmanaged where TPacked : unmanaged, IPackedVector
    {
        fixed (TPacked* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            Store(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }
#endif
}

public static unsafe partial class Textures
{
    /// <summary>Converts all of a texture's data, which starts at <c>sourceOffset</c>, to a texture
    /// of the same extent and layers. Mips that the source lacks are made from its last.</summary>
    public static partial void Convert(void* destination, long destinationSize, TextureDesc destinationTexture, void* source, long sourceSize, TextureDesc sourceTexture, long sourceOffset = 0, ConvertOptions options = default);

    /// <summary>Converts all of a texture's data, which starts at <c>sourceOffset</c>, to a texture
    /// of the same extent and layers. Mips that the source lacks are made from its last.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void Convert<TDestination, TSource>(TDestination[] destination, TextureDesc destinationTexture, TSource[] source, TextureDesc sourceTexture, long sourceOffset = 0, ConvertOptions options = default)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            Convert(destinationStart, Arguments.SizeOf(destination), destinationTexture, sourceStart, Arguments.SizeOf(source), sourceTexture, sourceOffset, options);
    }

#if !NETSTANDARD2_0
    /// <summary>Converts all of a texture's data, which starts at <c>sourceOffset</c>, to a texture
    /// of the same extent and layers. Mips that the source lacks are made from its last.</summary>
    public static void Convert<TDestination, TSource>(Span<TDestination> destination, TextureDesc destinationTexture, ReadOnlySpan<TSource> source, TextureDesc sourceTexture, long sourceOffset = 0, ConvertOptions options = default)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            Convert(destinationStart, Arguments.SizeOf(destination), destinationTexture, sourceStart, Arguments.SizeOf(source), sourceTexture, sourceOffset, options);
    }
#endif

    /// <summary>Fills the destination with a picture of an image, as four bytes of RGBA for each
    /// texel.</summary>
    public static partial void Preview(void* destination, long destinationSize, void* source, long sourceSize, Format format, Extent extent, ImagePlacement sourceAt = default);

    /// <summary>Fills the destination with a picture of an image, as four bytes of RGBA for each
    /// texel.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void Preview<TDestination, TSource>(TDestination[] destination, TSource[] source, Format format, Extent extent, ImagePlacement sourceAt = default)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            Preview(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), format, extent, sourceAt);
    }

#if !NETSTANDARD2_0
    /// <summary>Fills the destination with a picture of an image, as four bytes of RGBA for each
    /// texel.</summary>
    public static void Preview<TDestination, TSource>(Span<TDestination> destination, ReadOnlySpan<TSource> source, Format format, Extent extent, ImagePlacement sourceAt = default)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            Preview(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), format, extent, sourceAt);
    }
#endif
}

public sealed unsafe partial class Tiling
{
    /// <summary>Cuts a region out of the source, the linear image of its whole subresource, into
    /// tiles. What edge tiles have beyond the image becomes zero.</summary>
    public partial void Cut(void* destination, long destinationSize, void* source, long sourceSize, TileRegion region, ImagePlacement sourceAt = default, TileLayout layout = TileLayout.Linear);

    /// <summary>Cuts a region out of the source, the linear image of its whole subresource, into
    /// tiles. What edge tiles have beyond the image becomes zero.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public void Cut<TDestination, TSource>(TDestination[] destination, TSource[] source, TileRegion region, ImagePlacement sourceAt = default, TileLayout layout = TileLayout.Linear)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            Cut(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), region, sourceAt, layout);
    }

#if !NETSTANDARD2_0
    /// <summary>Cuts a region out of the source, the linear image of its whole subresource, into
    /// tiles. What edge tiles have beyond the image becomes zero.</summary>
    public void Cut<TDestination, TSource>(Span<TDestination> destination, ReadOnlySpan<TSource> source, TileRegion region, ImagePlacement sourceAt = default, TileLayout layout = TileLayout.Linear)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            Cut(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), region, sourceAt, layout);
    }
#endif

    /// <summary>Cuts one tile out of the source, its page: a linear image that starts at the tile's
    /// first texel. A pitch of 0 is that of a whole tile. What a page has beyond the mip may be
    /// left out, and becomes zero.</summary>
    public partial void CutPage(void* destination, long destinationSize, void* source, long sourceSize, TiledResourceCoordinate tile, ImagePlacement sourceAt = default, TileLayout layout = TileLayout.Linear);

    /// <summary>Cuts one tile out of the source, its page: a linear image that starts at the tile's
    /// first texel. A pitch of 0 is that of a whole tile. What a page has beyond the mip may be
    /// left out, and becomes zero.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public void CutPage<TDestination, TSource>(TDestination[] destination, TSource[] source, TiledResourceCoordinate tile, ImagePlacement sourceAt = default, TileLayout layout = TileLayout.Linear)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            CutPage(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), tile, sourceAt, layout);
    }

#if !NETSTANDARD2_0
    /// <summary>Cuts one tile out of the source, its page: a linear image that starts at the tile's
    /// first texel. A pitch of 0 is that of a whole tile. What a page has beyond the mip may be
    /// left out, and becomes zero.</summary>
    public void CutPage<TDestination, TSource>(Span<TDestination> destination, ReadOnlySpan<TSource> source, TiledResourceCoordinate tile, ImagePlacement sourceAt = default, TileLayout layout = TileLayout.Linear)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            CutPage(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), tile, sourceAt, layout);
    }
#endif

    /// <summary>The index in the whole resource of each tile in the source, such as the entries of
    /// a feedback buffer.</summary>
    /// <returns>The number of tiles.</returns>
    public partial long GetTileIndices(uint* destination, long destinationSize, TiledResourceCoordinate* source, long sourceSize);

    /// <summary>The index in the whole resource of each tile in the source, such as the entries of
    /// a feedback buffer.</summary>
    /// <returns>The number of tiles.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public long GetTileIndices(uint[] destination, TiledResourceCoordinate[] source)
    {
        fixed (uint* destinationStart = destination)
        fixed (TiledResourceCoordinate* sourceStart = source)
            return GetTileIndices(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }

#if !NETSTANDARD2_0
    /// <summary>The index in the whole resource of each tile in the source, such as the entries of
    /// a feedback buffer.</summary>
    /// <returns>The number of tiles.</returns>
    public long GetTileIndices(Span<uint> destination, ReadOnlySpan<TiledResourceCoordinate> source)
    {
        fixed (uint* destinationStart = destination)
        fixed (TiledResourceCoordinate* sourceStart = source)
            return GetTileIndices(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }
#endif

    /// <summary>Puts the tiles of a region back into the destination, the linear image of its whole
    /// subresource. Padding, and texels outside the region, are left alone.</summary>
    public partial void Join(void* destination, long destinationSize, void* source, long sourceSize, TileRegion region, ImagePlacement destinationAt = default, TileLayout layout = TileLayout.Linear);

    /// <summary>Puts the tiles of a region back into the destination, the linear image of its whole
    /// subresource. Padding, and texels outside the region, are left alone.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public void Join<TDestination, TSource>(TDestination[] destination, TSource[] source, TileRegion region, ImagePlacement destinationAt = default, TileLayout layout = TileLayout.Linear)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            Join(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), region, destinationAt, layout);
    }

#if !NETSTANDARD2_0
    /// <summary>Puts the tiles of a region back into the destination, the linear image of its whole
    /// subresource. Padding, and texels outside the region, are left alone.</summary>
    public void Join<TDestination, TSource>(Span<TDestination> destination, ReadOnlySpan<TSource> source, TileRegion region, ImagePlacement destinationAt = default, TileLayout layout = TileLayout.Linear)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            Join(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), region, destinationAt, layout);
    }
#endif
}

public static unsafe partial class VertexBuffers
{
    /// <summary>Unpacks one attribute, such as "NORMAL".</summary>
    /// <returns>The number of vertices.</returns>
    public static partial long Decode<TValue>(this VertexLayout layout, TValue* destination, long destinationSize, void* source, long sourceSize, string name, long? count = null, in CodecOptions options = default)
        where TValue : unmanaged;

    /// <summary>Unpacks one attribute, such as "NORMAL".</summary>
    /// <returns>The number of vertices.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static long Decode<TValue, TSource>(this VertexLayout layout, TValue[] destination, TSource[] source, string name, long? count = null, in CodecOptions options = default)
        where TValue : unmanaged where TSource : unmanaged
    {
        fixed (TValue* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            return Decode(layout, destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), name, count, options);
    }

#if !NETSTANDARD2_0
    /// <summary>Unpacks one attribute, such as "NORMAL".</summary>
    /// <returns>The number of vertices.</returns>
    public static long Decode<TValue, TSource>(this VertexLayout layout, Span<TValue> destination, ReadOnlySpan<TSource> source, string name, long? count = null, in CodecOptions options = default)
        where TValue : unmanaged where TSource : unmanaged
    {
        fixed (TValue* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            return Decode(layout, destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), name, count, options);
    }
#endif

    /// <summary>Writes the values of one attribute that differ from those stored, and changes no
    /// other bit.</summary>
    /// <returns>The number of vertices.</returns>
    public static partial long Update<TValue>(this VertexLayout layout, void* destination, long destinationSize, TValue* source, long sourceSize, string name, long? count = null, in CodecOptions options = default)
        where TValue : unmanaged;

    /// <summary>Writes the values of one attribute that differ from those stored, and changes no
    /// other bit.</summary>
    /// <returns>The number of vertices.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static long Update<TValue, TDestination>(this VertexLayout layout, TDestination[] destination, TValue[] source, string name, long? count = null, in CodecOptions options = default)
        where TValue : unmanaged where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            return Update(layout, destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), name, count, options);
    }

#if !NETSTANDARD2_0
    /// <summary>Writes the values of one attribute that differ from those stored, and changes no
    /// other bit.</summary>
    /// <returns>The number of vertices.</returns>
    public static long Update<TValue, TDestination>(this VertexLayout layout, Span<TDestination> destination, ReadOnlySpan<TValue> source, string name, long? count = null, in CodecOptions options = default)
        where TValue : unmanaged where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            return Update(layout, destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), name, count, options);
    }
#endif

    /// <summary>Unpacks several attributes in one pass.</summary>
    /// <returns>The number of vertices.</returns>
    public static partial long Decode(this VertexLayout layout, VertexArrays arrays, void* source, long sourceSize, long? count = null, bool bigEndian = false, ByteOrder byteOrder = default, Overflow overflow = default);

    /// <summary>Unpacks several attributes in one pass.</summary>
    /// <returns>The number of vertices.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static long Decode<TSource>(this VertexLayout layout, VertexArrays arrays, TSource[] source, long? count = null, bool bigEndian = false, ByteOrder byteOrder = default, Overflow overflow = default)
        where TSource : unmanaged
    {
        fixed (TSource* sourceStart = source)
            return Decode(layout, arrays, sourceStart, Arguments.SizeOf(source), count, bigEndian, byteOrder, overflow);
    }

#if !NETSTANDARD2_0
    /// <summary>Unpacks several attributes in one pass.</summary>
    /// <returns>The number of vertices.</returns>
    public static long Decode<TSource>(this VertexLayout layout, VertexArrays arrays, ReadOnlySpan<TSource> source, long? count = null, bool bigEndian = false, ByteOrder byteOrder = default, Overflow overflow = default)
        where TSource : unmanaged
    {
        fixed (TSource* sourceStart = source)
            return Decode(layout, arrays, sourceStart, Arguments.SizeOf(source), count, bigEndian, byteOrder, overflow);
    }
#endif

    /// <summary>Fills a new buffer. Bytes that no array covers become 0. By default a value that
    /// would be lost is refused.</summary>
    /// <returns>The number of vertices.</returns>
    public static partial long Encode(this VertexLayout layout, void* destination, long destinationSize, VertexArrays arrays, long? count = null, bool bigEndian = false, ByteOrder byteOrder = default, Overflow overflow = default);

    /// <summary>Fills a new buffer. Bytes that no array covers become 0. By default a value that
    /// would be lost is refused.</summary>
    /// <returns>The number of vertices.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static long Encode<TDestination>(this VertexLayout layout, TDestination[] destination, VertexArrays arrays, long? count = null, bool bigEndian = false, ByteOrder byteOrder = default, Overflow overflow = default)
        where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
            return Encode(layout, destinationStart, Arguments.SizeOf(destination), arrays, count, bigEndian, byteOrder, overflow);
    }

#if !NETSTANDARD2_0
    /// <summary>Fills a new buffer. Bytes that no array covers become 0. By default a value that
    /// would be lost is refused.</summary>
    /// <returns>The number of vertices.</returns>
    public static long Encode<TDestination>(this VertexLayout layout, Span<TDestination> destination, VertexArrays arrays, long? count = null, bool bigEndian = false, ByteOrder byteOrder = default, Overflow overflow = default)
        where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
            return Encode(layout, destinationStart, Arguments.SizeOf(destination), arrays, count, bigEndian, byteOrder, overflow);
    }
#endif

    /// <summary>Writes the values of several attributes that differ from those stored, and changes
    /// no other bit.</summary>
    /// <returns>The number of vertices.</returns>
    public static partial long Update(this VertexLayout layout, void* destination, long destinationSize, VertexArrays arrays, long? count = null, bool bigEndian = false, ByteOrder byteOrder = default, Overflow overflow = default);

    /// <summary>Writes the values of several attributes that differ from those stored, and changes
    /// no other bit.</summary>
    /// <returns>The number of vertices.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static long Update<TDestination>(this VertexLayout layout, TDestination[] destination, VertexArrays arrays, long? count = null, bool bigEndian = false, ByteOrder byteOrder = default, Overflow overflow = default)
        where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
            return Update(layout, destinationStart, Arguments.SizeOf(destination), arrays, count, bigEndian, byteOrder, overflow);
    }

#if !NETSTANDARD2_0
    /// <summary>Writes the values of several attributes that differ from those stored, and changes
    /// no other bit.</summary>
    /// <returns>The number of vertices.</returns>
    public static long Update<TDestination>(this VertexLayout layout, Span<TDestination> destination, VertexArrays arrays, long? count = null, bool bigEndian = false, ByteOrder byteOrder = default, Overflow overflow = default)
        where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
            return Update(layout, destinationStart, Arguments.SizeOf(destination), arrays, count, bigEndian, byteOrder, overflow);
    }
#endif

    /// <summary>Fills a buffer of one layout from a buffer of another, by semantic. By default it
    /// refuses to lose a value, a channel or an element.</summary>
    /// <returns>The number of vertices.</returns>
    public static partial long Transcode(void* destination, long destinationSize, VertexLayout destinationLayout, void* source, long sourceSize, VertexLayout sourceLayout, long? count = null, in TranscodeOptions options = default);

    /// <summary>Fills a buffer of one layout from a buffer of another, by semantic. By default it
    /// refuses to lose a value, a channel or an element.</summary>
    /// <returns>The number of vertices.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static long Transcode<TDestination, TSource>(TDestination[] destination, VertexLayout destinationLayout, TSource[] source, VertexLayout sourceLayout, long? count = null, in TranscodeOptions options = default)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            return Transcode(destinationStart, Arguments.SizeOf(destination), destinationLayout, sourceStart, Arguments.SizeOf(source), sourceLayout, count, options);
    }

#if !NETSTANDARD2_0
    /// <summary>Fills a buffer of one layout from a buffer of another, by semantic. By default it
    /// refuses to lose a value, a channel or an element.</summary>
    /// <returns>The number of vertices.</returns>
    public static long Transcode<TDestination, TSource>(Span<TDestination> destination, VertexLayout destinationLayout, ReadOnlySpan<TSource> source, VertexLayout sourceLayout, long? count = null, in TranscodeOptions options = default)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            return Transcode(destinationStart, Arguments.SizeOf(destination), destinationLayout, sourceStart, Arguments.SizeOf(source), sourceLayout, count, options);
    }
#endif
}

public static unsafe partial class VertexMath
{
    /// <summary>Transforms texture coordinates of 1 to 4 <c>components</c> by the 16 floats of a
    /// matrix, row by row, as the fixed-function pipeline does. Countn gives n floats for each;
    /// with Projected, the first n - 1 divided by the last. Projected alone divides the input by
    /// its last component.</summary>
    public static partial void TransformTexCoords<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize, int components, float* matrix, long matrixSize, TextureTransformFlags flags)
        where TResult : unmanaged where TValue : unmanaged;

    /// <summary>Transforms texture coordinates of 1 to 4 <c>components</c> by the 16 floats of a
    /// matrix, row by row, as the fixed-function pipeline does. Countn gives n floats for each;
    /// with Projected, the first n - 1 divided by the last. Projected alone divides the input by
    /// its last component.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void TransformTexCoords<TResult, TValue>(TResult[] destination, TValue[] source, int components, float[] matrix, TextureTransformFlags flags)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
        fixed (float* matrixStart = matrix)
            TransformTexCoords(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), components, matrixStart, Arguments.SizeOf(matrix), flags);
    }

#if !NETSTANDARD2_0
    /// <summary>Transforms texture coordinates of 1 to 4 <c>components</c> by the 16 floats of a
    /// matrix, row by row, as the fixed-function pipeline does. Countn gives n floats for each;
    /// with Projected, the first n - 1 divided by the last. Projected alone divides the input by
    /// its last component.</summary>
    public static void TransformTexCoords<TResult, TValue>(Span<TResult> destination, ReadOnlySpan<TValue> source, int components, ReadOnlySpan<float> matrix, TextureTransformFlags flags)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
        fixed (float* matrixStart = matrix)
            TransformTexCoords(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), components, matrixStart, Arguments.SizeOf(matrix), flags);
    }
#endif

    /// <summary>Maps directions of three floats, of any length, to two floats from -1 to
    /// 1.</summary>
    public static partial void EncodeOctahedral<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize)
        where TResult : unmanaged where TValue : unmanaged;

    /// <summary>Maps directions of three floats, of any length, to two floats from -1 to
    /// 1.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void EncodeOctahedral<TResult, TValue>(TResult[] destination, TValue[] source)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            EncodeOctahedral(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }

#if !NETSTANDARD2_0
    /// <summary>Maps directions of three floats, of any length, to two floats from -1 to
    /// 1.</summary>
    public static void EncodeOctahedral<TResult, TValue>(Span<TResult> destination, ReadOnlySpan<TValue> source)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            EncodeOctahedral(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }
#endif

    /// <summary>EncodeOctahedral for SNORM channels of <c>bits</c>: each point is the best of the
    /// four codes around it.</summary>
    public static partial void EncodeBestOctahedral<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize, int bits)
        where TResult : unmanaged where TValue : unmanaged;

    /// <summary>EncodeOctahedral for SNORM channels of <c>bits</c>: each point is the best of the
    /// four codes around it.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void EncodeBestOctahedral<TResult, TValue>(TResult[] destination, TValue[] source, int bits)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            EncodeBestOctahedral(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), bits);
    }

#if !NETSTANDARD2_0
    /// <summary>EncodeOctahedral for SNORM channels of <c>bits</c>: each point is the best of the
    /// four codes around it.</summary>
    public static void EncodeBestOctahedral<TResult, TValue>(Span<TResult> destination, ReadOnlySpan<TValue> source, int bits)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            EncodeBestOctahedral(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), bits);
    }
#endif

    /// <summary>Completes pairs of x and y to normals of three floats. z is 0 where x and y are too
    /// long.</summary>
    public static partial void ReconstructZ<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize)
        where TResult : unmanaged where TValue : unmanaged;

    /// <summary>Completes pairs of x and y to normals of three floats. z is 0 where x and y are too
    /// long.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void ReconstructZ<TResult, TValue>(TResult[] destination, TValue[] source)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            ReconstructZ(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }

#if !NETSTANDARD2_0
    /// <summary>Completes pairs of x and y to normals of three floats. z is 0 where x and y are too
    /// long.</summary>
    public static void ReconstructZ<TResult, TValue>(Span<TResult> destination, ReadOnlySpan<TValue> source)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            ReconstructZ(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }
#endif

    /// <summary>Maps pairs of floats back to unit vectors.</summary>
    public static partial void DecodeOctahedral<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize)
        where TResult : unmanaged where TValue : unmanaged;

    /// <summary>Maps pairs of floats back to unit vectors.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void DecodeOctahedral<TResult, TValue>(TResult[] destination, TValue[] source)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            DecodeOctahedral(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }

#if !NETSTANDARD2_0
    /// <summary>Maps pairs of floats back to unit vectors.</summary>
    public static void DecodeOctahedral<TResult, TValue>(Span<TResult> destination, ReadOnlySpan<TValue> source)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            DecodeOctahedral(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source));
    }
#endif

    /// <summary>Turns normals of three floats and tangents of four into quaternions. The sign of w
    /// is the handedness, and w is kept one step of an SNORM channel of <c>bits</c> away from
    /// 0.</summary>
    public static partial void EncodeTangentFrame<TResult>(TResult* destination, long destinationSize, float* normals, long normalsSize, float* tangents, long tangentsSize, int bits = 16)
        where TResult : unmanaged;

    /// <summary>Turns normals of three floats and tangents of four into quaternions. The sign of w
    /// is the handedness, and w is kept one step of an SNORM channel of <c>bits</c> away from
    /// 0.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void EncodeTangentFrame<TResult>(TResult[] destination, float[] normals, float[] tangents, int bits = 16)
        where TResult : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (float* normalsStart = normals)
        fixed (float* tangentsStart = tangents)
            EncodeTangentFrame(destinationStart, Arguments.SizeOf(destination), normalsStart, Arguments.SizeOf(normals), tangentsStart, Arguments.SizeOf(tangents), bits);
    }

#if !NETSTANDARD2_0
    /// <summary>Turns normals of three floats and tangents of four into quaternions. The sign of w
    /// is the handedness, and w is kept one step of an SNORM channel of <c>bits</c> away from
    /// 0.</summary>
    public static void EncodeTangentFrame<TResult>(Span<TResult> destination, ReadOnlySpan<float> normals, ReadOnlySpan<float> tangents, int bits = 16)
        where TResult : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (float* normalsStart = normals)
        fixed (float* tangentsStart = tangents)
            EncodeTangentFrame(destinationStart, Arguments.SizeOf(destination), normalsStart, Arguments.SizeOf(normals), tangentsStart, Arguments.SizeOf(tangents), bits);
    }
#endif

    /// <summary>Turns quaternions into normals of three floats, and tangents of four with the
    /// handedness last.</summary>
    public static partial void DecodeTangentFrame<TValue>(float* normals, long normalsSize, float* tangents, long tangentsSize, TValue* source, long sourceSize)
        where TValue : unmanaged;

    /// <summary>Turns quaternions into normals of three floats, and tangents of four with the
    /// handedness last.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void DecodeTangentFrame<TValue>(float[] normals, float[] tangents, TValue[] source)
        where TValue : unmanaged
    {
        fixed (float* normalsStart = normals)
        fixed (float* tangentsStart = tangents)
        fixed (TValue* sourceStart = source)
            DecodeTangentFrame(normalsStart, Arguments.SizeOf(normals), tangentsStart, Arguments.SizeOf(tangents), sourceStart, Arguments.SizeOf(source));
    }

#if !NETSTANDARD2_0
    /// <summary>Turns quaternions into normals of three floats, and tangents of four with the
    /// handedness last.</summary>
    public static void DecodeTangentFrame<TValue>(Span<float> normals, Span<float> tangents, ReadOnlySpan<TValue> source)
        where TValue : unmanaged
    {
        fixed (float* normalsStart = normals)
        fixed (float* tangentsStart = tangents)
        fixed (TValue* sourceStart = source)
            DecodeTangentFrame(normalsStart, Arguments.SizeOf(normals), tangentsStart, Arguments.SizeOf(tangents), sourceStart, Arguments.SizeOf(source));
    }
#endif

    /// <summary>Finds the scale and bias with which vectors of <c>components</c> floats fill the
    /// range of a format.</summary>
    public static partial void FitRange<TValue>(float* scale, long scaleSize, float* bias, long biasSize, TValue* source, long sourceSize, int components, Format format)
        where TValue : unmanaged;

    /// <summary>Finds the scale and bias with which vectors of <c>components</c> floats fill the
    /// range of a format.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void FitRange<TValue>(float[] scale, float[] bias, TValue[] source, int components, Format format)
        where TValue : unmanaged
    {
        fixed (float* scaleStart = scale)
        fixed (float* biasStart = bias)
        fixed (TValue* sourceStart = source)
            FitRange(scaleStart, Arguments.SizeOf(scale), biasStart, Arguments.SizeOf(bias), sourceStart, Arguments.SizeOf(source), components, format);
    }

#if !NETSTANDARD2_0
    /// <summary>Finds the scale and bias with which vectors of <c>components</c> floats fill the
    /// range of a format.</summary>
    public static void FitRange<TValue>(Span<float> scale, Span<float> bias, ReadOnlySpan<TValue> source, int components, Format format)
        where TValue : unmanaged
    {
        fixed (float* scaleStart = scale)
        fixed (float* biasStart = bias)
        fixed (TValue* sourceStart = source)
            FitRange(scaleStart, Arguments.SizeOf(scale), biasStart, Arguments.SizeOf(bias), sourceStart, Arguments.SizeOf(source), components, format);
    }
#endif

    /// <summary>Turns each vertex's skin weights into bytes or ushorts whose sum is exactly
    /// <c>total</c>, which by default is their largest value.</summary>
    public static partial void QuantizeWeights<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize, int influences = 4, int? total = null)
        where TResult : unmanaged where TValue : unmanaged;

    /// <summary>Turns each vertex's skin weights into bytes or ushorts whose sum is exactly
    /// <c>total</c>, which by default is their largest value.</summary>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public static void QuantizeWeights<TResult, TValue>(TResult[] destination, TValue[] source, int influences = 4, int? total = null)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            QuantizeWeights(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), influences, total);
    }

#if !NETSTANDARD2_0
    /// <summary>Turns each vertex's skin weights into bytes or ushorts whose sum is exactly
    /// <c>total</c>, which by default is their largest value.</summary>
    public static void QuantizeWeights<TResult, TValue>(Span<TResult> destination, ReadOnlySpan<TValue> source, int influences = 4, int? total = null)
        where TResult : unmanaged where TValue : unmanaged
    {
        fixed (TResult* destinationStart = destination)
        fixed (TValue* sourceStart = source)
            QuantizeWeights(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), influences, total);
    }
#endif
}

public sealed unsafe partial class VertexPlan
{
    /// <summary>Runs a plan from <c>Decoding</c>.</summary>
    /// <returns>The number of vertices.</returns>
    public partial long Decode(VertexArrays arrays, void* source, long sourceSize, long? count = null);

    /// <summary>Runs a plan from <c>Decoding</c>.</summary>
    /// <returns>The number of vertices.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public long Decode<TSource>(VertexArrays arrays, TSource[] source, long? count = null)
        where TSource : unmanaged
    {
        fixed (TSource* sourceStart = source)
            return Decode(arrays, sourceStart, Arguments.SizeOf(source), count);
    }

#if !NETSTANDARD2_0
    /// <summary>Runs a plan from <c>Decoding</c>.</summary>
    /// <returns>The number of vertices.</returns>
    public long Decode<TSource>(VertexArrays arrays, ReadOnlySpan<TSource> source, long? count = null)
        where TSource : unmanaged
    {
        fixed (TSource* sourceStart = source)
            return Decode(arrays, sourceStart, Arguments.SizeOf(source), count);
    }
#endif

    /// <summary>Runs a plan from <c>Encoding</c>.</summary>
    /// <returns>The number of vertices.</returns>
    public partial long Encode(void* destination, long destinationSize, VertexArrays arrays, long? count = null);

    /// <summary>Runs a plan from <c>Encoding</c>.</summary>
    /// <returns>The number of vertices.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public long Encode<TDestination>(TDestination[] destination, VertexArrays arrays, long? count = null)
        where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
            return Encode(destinationStart, Arguments.SizeOf(destination), arrays, count);
    }

#if !NETSTANDARD2_0
    /// <summary>Runs a plan from <c>Encoding</c>.</summary>
    /// <returns>The number of vertices.</returns>
    public long Encode<TDestination>(Span<TDestination> destination, VertexArrays arrays, long? count = null)
        where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
            return Encode(destinationStart, Arguments.SizeOf(destination), arrays, count);
    }
#endif

    /// <summary>Runs a plan from <c>Updating</c>.</summary>
    /// <returns>The number of vertices.</returns>
    public partial long Update(void* destination, long destinationSize, VertexArrays arrays, long? count = null);

    /// <summary>Runs a plan from <c>Updating</c>.</summary>
    /// <returns>The number of vertices.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public long Update<TDestination>(TDestination[] destination, VertexArrays arrays, long? count = null)
        where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
            return Update(destinationStart, Arguments.SizeOf(destination), arrays, count);
    }

#if !NETSTANDARD2_0
    /// <summary>Runs a plan from <c>Updating</c>.</summary>
    /// <returns>The number of vertices.</returns>
    public long Update<TDestination>(Span<TDestination> destination, VertexArrays arrays, long? count = null)
        where TDestination : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
            return Update(destinationStart, Arguments.SizeOf(destination), arrays, count);
    }
#endif

    /// <summary>Runs a plan from <c>Transcoding</c>.</summary>
    /// <returns>The number of vertices.</returns>
    public partial long Transcode(void* destination, long destinationSize, void* source, long sourceSize, long? count = null);

    /// <summary>Runs a plan from <c>Transcoding</c>.</summary>
    /// <returns>The number of vertices.</returns>
#if !NETSTANDARD2_0
    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]
#endif
    public long Transcode<TDestination, TSource>(TDestination[] destination, TSource[] source, long? count = null)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            return Transcode(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), count);
    }

#if !NETSTANDARD2_0
    /// <summary>Runs a plan from <c>Transcoding</c>.</summary>
    /// <returns>The number of vertices.</returns>
    public long Transcode<TDestination, TSource>(Span<TDestination> destination, ReadOnlySpan<TSource> source, long? count = null)
        where TDestination : unmanaged where TSource : unmanaged
    {
        fixed (TDestination* destinationStart = destination)
        fixed (TSource* sourceStart = source)
            return Transcode(destinationStart, Arguments.SizeOf(destination), sourceStart, Arguments.SizeOf(source), count);
    }
#endif
}
