using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>Finds formats. A DXGI_FORMAT needs no look-up: cast its number to <see cref="Format"/>.</summary>
public static unsafe class Formats
{
    private static readonly ConcurrentDictionary<uint, FormatInfo> Known = new();

    /// <summary>Every format that an SDK lists.</summary>
    public static Format[] All() => Array.ConvertAll(ArrayFrom<uint>(dxpack_formats), id => (Format)id);

    /// <summary>
    /// A format by any of its names, in any letter case, or by a layout in DXGI's style such as
    /// "R11G11B10_SNORM". The number of a layout that no SDK lists lasts only as long as the process.
    /// </summary>
    public static Format Parse(string name)
    {
        uint id;
        fixed (byte* text = Terminated(name)) Check(dxpack_format_from_name(&id, text));
        return (Format)id;
    }

    /// <summary>The format with this D3DDECLTYPE.</summary>
    public static Format FromDeclType(int declType)
    {
        uint id;
        Check(dxpack_format_from_decltype(&id, (uint)declType));
        return (Format)id;
    }

    /// <summary>The format with this D3DFORMAT.</summary>
    public static Format FromD3DFormat(int d3dFormat)
    {
        uint id;
        Check(dxpack_format_from_d3dformat(&id, (uint)d3dFormat));
        return (Format)id;
    }

    /// <summary>The format with this number in Vulkan or OpenGL.</summary>
    public static Format FromApi(GraphicsApi api, int number)
    {
        uint id;
        Check(dxpack_format_from_api(&id, (uint)api, (uint)number));
        return (Format)id;
    }

    /// <summary>The format's full name in another API, and its number in Vulkan or OpenGL, where it has them.</summary>
    public static (string? Name, int? Number) InApi(this Format format, GraphicsApi api)
    {
        DxpackApiFormat found;
        Check(dxpack_format_in_api(&found, (uint)format, (uint)api));
        return (found.Name[0] == 0 ? null : Text(found.Name, DxpackApiFormat.NameLength), found.Number == -1 ? null : found.Number);
    }

    /// <summary>The format's name, size, equivalents and channels.</summary>
    public static FormatInfo GetInfo(this Format format) => Known.GetOrAdd((uint)format, static id => new FormatInfo(id));
}

/// <summary>What a format is.</summary>
public sealed unsafe class FormatInfo
{
    private readonly uint id;

    internal FormatInfo(uint id)
    {
        DxpackFormatInfo info;
        Check(dxpack_format_info(&info, id));
        this.id = id;
        Name = TextFrom((text, size) => dxpack_format_name(text, size, id));
        (Size, BlockWidth, BlockHeight) = ((int)info.Size, (int)info.BlockWidth, (int)info.BlockHeight);
        (Dxgi, DeclType, D3DFormat) = (Number(info.DxgiFormat), Number(info.DeclType), Number(info.D3dFormat));
        DirectXMath = info.Directxmath[0] == 0 ? null : Text(info.Directxmath, DxpackFormatInfo.DirectxmathLength);
        var channels = new Channel[ChannelCount = (int)info.Channels];
        for (var at = 0; at < channels.Length; at++)
            channels[at] = new Channel((ChannelKind)info.Kinds[at], (int)info.Offsets[at], (int)info.Widths[at]);
        Channels = Array.AsReadOnly(channels);
        uint plain;
        Plain = dxpack_format_plain(&plain, id) == DXPACK_OK ? (Format)plain : null;
    }

    /// <summary>A name that <see cref="Formats.Parse"/> takes.</summary>
    public string Name { get; }

    /// <summary>Bytes in one element or block, or 0 if it has none.</summary>
    public int Size { get; }

    /// <summary>Texels across one block: 1 unless the format is compressed or subsampled.</summary>
    public int BlockWidth { get; }

    /// <summary>Texels down one block.</summary>
    public int BlockHeight { get; }

    /// <summary>Its DXGI_FORMAT, if it has one.</summary>
    public int? Dxgi { get; }

    /// <summary>Its D3DDECLTYPE, if it has one.</summary>
    public int? DeclType { get; }

    /// <summary>Its D3DFORMAT, if it has one.</summary>
    public int? D3DFormat { get; }

    /// <summary>Its DirectXMath type, such as "XMFLOAT3PK", if it has one.</summary>
    public string? DirectXMath { get; }

    /// <summary>In the order of decoded values. Empty unless each element is one plain texel.</summary>
    public IReadOnlyList<Channel> Channels { get; }

    /// <summary>The format with one texel in each element that has the channels which this one decodes to, or null if it cannot be decoded.</summary>
    public Format? Plain { get; }

    internal int ChannelCount { get; }

    /// <summary>0 unless an element is one texel that can be decoded. The native library then makes the checks.</summary>
    internal int ElementSize => Plain is null || BlockWidth * BlockHeight != 1 ? 0 : Size;

    /// <summary>The format's bit diagram and equivalents.</summary>
    public override string ToString() => TextFrom((text, size) => dxpack_format_describe(text, size, id));

    private static int? Number(int number) => number == -1 ? null : number;
}

/// <summary>One field of an element.</summary>
public readonly struct Channel
{
    internal Channel(ChannelKind kind, int offset, int width) => (Kind, Offset, Width) = (kind, offset, width);

    /// <summary>How its code stands for a number.</summary>
    public ChannelKind Kind { get; }

    /// <summary>Its lowest bit in the little-endian element.</summary>
    public int Offset { get; }

    /// <summary>Its number of bits.</summary>
    public int Width { get; }
}
