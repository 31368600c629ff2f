using System;
using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

public unsafe partial struct TextureDesc
{
    /// <summary>A 2D texture or array. 0 mip levels is the full chain.</summary>
    public TextureDesc(Format format, int width, int height, int mipLevels = 1, int arraySize = 1) =>
        (Format, Width, Height, Depth, MipLevels, ArraySize) = (format, Unsigned(width), Unsigned(height), 1, Unsigned(mipLevels), Unsigned(arraySize));

    /// <summary>The bytes in all of its data.</summary>
    public readonly long GetSize()
    {
        var (texture, size) = (this, 0ul);
        Check(dxpack_texture_size(&size, &texture));
        return (long)size;
    }

    /// <summary>Where one mip of one layer lies in its data.</summary>
    public readonly Subresource GetSubresource(int mip = 0, int layer = 0)
    {
        var (texture, place) = (this, default(Subresource));
        Check(dxpack_texture_subresource(&place, &texture, Unsigned(mip), Unsigned(layer)));
        return place;
    }

    /// <summary>The header of a DDS file, which its data is to follow. It is the legacy one where that can say the same, unless <paramref name="dx10"/>.</summary>
    public readonly byte[] ToDdsHeader(bool dx10 = false)
    {
        var own = this;
        return ArrayFrom<byte>((bytes, capacity, count) =>
        {
            var texture = own;
            return dxpack_dds_write_header(bytes, capacity, count, &texture, NativeFlags.If(dx10, DXPACK_DDS_DX10));
        });
    }
}

public partial struct Subresource
{
    /// <summary>Its texels, as <see cref="Codec"/> takes them.</summary>
    public readonly Extent Extent => new((int)Width, (int)Height, (int)Depth);
}

public unsafe partial struct DdsHeader
{
    /// <summary>
    /// Reads the header of a DDS file, and checks that the file holds all of its texture. With
    /// <paramref name="fileSize"/>, the file's first 148 bytes are enough.
    /// </summary>
    public static DdsHeader Read(byte[] file, long? fileSize = null)
    {
        var (header, length) = (default(DdsHeader), (ulong)(fileSize ?? (file ?? throw new ArgumentNullException(nameof(file))).LongLength));
        fixed (byte* start = file) Check(dxpack_dds_read_header(&header, start, Size(SizeOf(file)), &length));
        return header;
    }

    /// <summary>Where one mip of one layer lies in the file.</summary>
    public readonly ImagePlacement Locate(int mip = 0, int layer = 0) => new(DataOffset + (long)Texture.GetSubresource(mip, layer).Offset);
}

/// <summary>Jobs on whole textures. To decode or encode one image, use <see cref="Codec"/>. Sizes beside pointers are in bytes.</summary>
public static unsafe partial class Textures
{
    public static partial void Convert(void* destination, long destinationSize, TextureDesc destinationTexture, void* source, long sourceSize,
        TextureDesc sourceTexture, long sourceOffset, ConvertOptions options)
    {
        RequireNoFlip(options.Flip);
        Require(destinationSize, destinationTexture.GetSize(), nameof(destination));
        var (from, how) = (new CheckedBuffer(source, sourceSize, sourceOffset, sourceTexture.GetSize(), nameof(source)), options.ToNative());
        Check(dxpack_texture_convert(destination, Size(destinationSize), &destinationTexture, from.Start, from.Size, &sourceTexture, &how));
    }

    public static partial void Preview(void* destination, long destinationSize, void* source, long sourceSize, Format format, Extent extent, ImagePlacement sourceAt)
    {
        if (sourceAt.SlicePitch != 0) throw new ArgumentException("A preview takes no slice pitch.", nameof(sourceAt));
        Require(destinationSize, 4.0 * extent.Width * extent.Height * extent.Depth, nameof(destination));
        var from = sourceAt.Locate(source, sourceSize, format.GetInfo().ElementSize, extent, nameof(source));
        Check(dxpack_preview_image(destination, Size(destinationSize), from.Start, from.Size, sourceAt.RowPitch, (uint)format,
            Size(extent.Width), Size(extent.Height), Size(extent.Depth)));
    }
}
