// Written by capi/codegen. Do not edit: run `make generate`.

namespace Dxpack;

internal unsafe partial struct DxpackApiFormat
{
    public int Number;
    public const int NameLength = 64;
    public fixed byte Name[NameLength];
}

internal unsafe partial struct DxpackFormatInfo
{
    public uint Size;
    public uint BlockWidth;
    public uint BlockHeight;
    public uint Channels;
    public uint ValueType;
    public int DxgiFormat;
    public int DeclType;
    public int D3dFormat;
    public const int KindsLength = 4;
    public fixed uint Kinds[KindsLength];
    public const int OffsetsLength = 4;
    public fixed uint Offsets[OffsetsLength];
    public const int WidthsLength = 4;
    public fixed uint Widths[WidthsLength];
    public const int DirectxmathLength = 16;
    public fixed byte Directxmath[DirectxmathLength];
}

internal unsafe partial struct DxpackOptions
{
    public uint Channels;
    public uint Flags;
    public const int ScaleLength = 4;
    public fixed float Scale[ScaleLength];
    public const int BiasLength = 4;
    public fixed float Bias[BiasLength];
}

internal unsafe partial struct DxpackImage
{
    public void* Data;
    public nuint Size;
    public uint Format;
    public uint ValueType;
    public nuint Width;
    public nuint Height;
    public nuint Depth;
    public nuint Stride;
    public nint RowPitch;
    public nint SlicePitch;
}

internal unsafe partial struct DxpackConvertOptions
{
    public uint StructSize;
    public uint Flags;
    public uint Channels;
    public uint Reserved;
    public const int ScaleLength = 4;
    public fixed double Scale[ScaleLength];
    public const int BiasLength = 4;
    public fixed double Bias[BiasLength];
}

internal unsafe partial struct DxpackAttribute
{
    public byte* Name;
    public void* Values;
    public nuint Size;
    public uint ValueType;
    public DxpackOptions Options;
}

internal unsafe partial struct DxpackElement
{
    public const int SemanticLength = 64;
    public fixed byte Semantic[SemanticLength];
    public uint Index;
    public uint Format;
    public uint Offset;
    public uint Slot;
    public uint Stride;
    public uint Repeat;
    public uint PerInstance;
    public uint StepRate;
    public uint Method;
}

/// <summary>D3DVERTEXELEMENT9. An element whose Stream is 0xFF ends a declaration.</summary>
public partial struct VertexElement9
{
    /// <summary>Direct3D's <c>Stream</c>.</summary>
    public ushort Stream;
    /// <summary>Direct3D's <c>Offset</c>.</summary>
    public ushort Offset;
    /// <summary>Direct3D's <c>Type</c>.</summary>
    public DeclType Type;
    /// <summary>Direct3D's <c>Method</c>.</summary>
    public DeclMethod Method;
    /// <summary>Direct3D's <c>Usage</c>.</summary>
    public DeclUsage Usage;
    /// <summary>Direct3D's <c>UsageIndex</c>.</summary>
    public byte UsageIndex;
}

internal unsafe partial struct DxpackInputElementDesc
{
    public byte* SemanticName;
    public uint SemanticIndex;
    public uint Format;
    public uint InputSlot;
    public uint AlignedByteOffset;
    public uint InputSlotClass;
    public uint InstanceDataStepRate;
}

internal unsafe partial struct DxpackBuffer
{
    public void* Data;
    public nuint Size;
}

/// <summary>The shape of a texture. Its data has no padding, and each layer has all its mips before
/// the next.</summary>
public partial struct TextureDesc
{
    /// <summary>Any format whose size is known.</summary>
    public Format Format;
    /// <summary>Texels across mip 0, up to 65,536.</summary>
    public uint Width;
    /// <summary>Texels down mip 0.</summary>
    public uint Height;
    /// <summary>Slices of a volume. 0 counts as 1.</summary>
    public uint Depth;
    /// <summary>0 asks for the full chain.</summary>
    public uint MipLevels;
    /// <summary>Layers, up to 2,048, with six for each cube. 0 counts as 1.</summary>
    public uint ArraySize;
    /// <summary>1 if each six layers are a cube: +x, -x, +y, -y, +z and -z.</summary>
    public uint IsCube;
    /// <summary>A DXPACK_RESOURCE_DIMENSION_TEXTURE*. With 0 it is 3D if it has several slices, or
    /// else 2D.</summary>
    public ResourceDimension Dimension;
    /// <summary>A DXPACK_ALPHA_MODE_*, which changes no conversion.</summary>
    public AlphaMode AlphaMode;
}

/// <summary>What the header of a DDS file says.</summary>
public partial struct DdsHeader
{
    /// <summary>Its texture.</summary>
    public TextureDesc Texture;
    /// <summary>Bytes in the file before the texture's data.</summary>
    public uint DataOffset;
}

/// <summary>Where one mip of one layer lies in a texture's data.</summary>
public partial struct Subresource
{
    /// <summary>Bytes from the start of the data.</summary>
    public ulong Offset;
    /// <summary>Its bytes.</summary>
    public ulong Size;
    /// <summary>Bytes in a slice.</summary>
    public ulong SlicePitch;
    /// <summary>Bytes in a row of texels or blocks.</summary>
    public uint RowPitch;
    /// <summary>Texels across.</summary>
    public uint Width;
    /// <summary>Texels down.</summary>
    public uint Height;
    /// <summary>Slices.</summary>
    public uint Depth;
}

/// <summary><c>DXGI_SAMPLE_DESC</c>. <c>Count</c> is 1 without multisampling, and <c>Quality</c> is
/// ignored.</summary>
public partial struct SampleDesc
{
    /// <summary>Direct3D's <c>Count</c>.</summary>
    public uint Count;
    /// <summary>Direct3D's <c>Quality</c>.</summary>
    public uint Quality;
}

/// <summary><c>D3D12_RESOURCE_DESC</c>. <c>Dimension</c> is a <c>DXPACK_RESOURCE_DIMENSION_*</c>,
/// and <c>MipLevels</c> 0 is the full chain. <c>Alignment</c>, <c>Layout</c> and <c>Flags</c> are
/// ignored. Extents go up to 16384 (2048 in 3D), and slices up to 2048.</summary>
public partial struct ResourceDesc
{
    /// <summary>Direct3D's <c>Dimension</c>.</summary>
    public ResourceDimension Dimension;
    /// <summary>Direct3D's <c>Alignment</c>.</summary>
    public ulong Alignment;
    /// <summary>Direct3D's <c>Width</c>.</summary>
    public ulong Width;
    /// <summary>Direct3D's <c>Height</c>.</summary>
    public uint Height;
    /// <summary>Direct3D's <c>DepthOrArraySize</c>.</summary>
    public ushort DepthOrArraySize;
    /// <summary>Direct3D's <c>MipLevels</c>.</summary>
    public ushort MipLevels;
    /// <summary>Direct3D's <c>Format</c>.</summary>
    public Format Format;
    /// <summary>Direct3D's <c>SampleDesc</c>.</summary>
    public SampleDesc SampleDesc;
    /// <summary>Direct3D's <c>Layout</c>.</summary>
    public uint Layout;
    /// <summary>Direct3D's <c>Flags</c>.</summary>
    public uint Flags;
}

/// <summary><c>D3D11_PACKED_MIP_DESC</c> and <c>D3D12_PACKED_MIP_INFO</c>, 12 bytes. For an array
/// it covers one slice. Without packed mips the tile count and the start are 0. With them, a start
/// of 0 means that every mip is packed.</summary>
public partial struct PackedMipDesc
{
    /// <summary>Direct3D's <c>NumStandardMips</c>.</summary>
    public byte NumStandardMips;
    /// <summary>Direct3D's <c>NumPackedMips</c>.</summary>
    public byte NumPackedMips;
    /// <summary>Direct3D's <c>NumTilesForPackedMips</c>.</summary>
    public uint NumTilesForPackedMips;
    /// <summary>Direct3D's <c>StartTileIndexInOverallResource</c>.</summary>
    public uint StartTileIndexInOverallResource;
}

/// <summary><c>D3D11_TILE_SHAPE</c> and <c>D3D12_TILE_SHAPE</c>.</summary>
public partial struct TileShape
{
    /// <summary>Direct3D's <c>WidthInTexels</c>.</summary>
    public uint WidthInTexels;
    /// <summary>Direct3D's <c>HeightInTexels</c>.</summary>
    public uint HeightInTexels;
    /// <summary>Direct3D's <c>DepthInTexels</c>.</summary>
    public uint DepthInTexels;
}

internal unsafe partial struct DxpackTiling
{
    public ResourceDesc Resource;
    public uint Tier;
    public uint Flags;
    public uint Basis;
    public uint Exact;
    public uint NumTilesForEntireResource;
    public uint NumSubresources;
    public PackedMipDesc PackedMipDesc;
    public TileShape TileShape;
}

/// <summary><c>D3D11_TILED_RESOURCE_COORDINATE</c> and its Direct3D 12 twin, in tiles. With a
/// packed subresource, <c>X</c> counts through the tail of its slice, and <c>Y</c> and <c>Z</c> are
/// 0.</summary>
public partial struct TiledResourceCoordinate
{
    /// <summary>Direct3D's <c>X</c>.</summary>
    public uint X;
    /// <summary>Direct3D's <c>Y</c>.</summary>
    public uint Y;
    /// <summary>Direct3D's <c>Z</c>.</summary>
    public uint Z;
    /// <summary>Direct3D's <c>Subresource</c>.</summary>
    public uint Subresource;
}

/// <summary><c>D3D12_TILE_REGION_SIZE</c> and its Direct3D 11 twin: <c>NumTiles</c> consecutive
/// tiles, or with <c>UseBox</c> a box of that volume, whose depth steps through the slices of an
/// array.</summary>
public partial struct TileRegionSize
{
    /// <summary>Direct3D's <c>NumTiles</c>.</summary>
    public uint NumTiles;
    /// <summary>Direct3D's <c>UseBox</c>.</summary>
    public int UseBox;
    /// <summary>Direct3D's <c>Width</c>.</summary>
    public uint Width;
    /// <summary>Direct3D's <c>Height</c>.</summary>
    public ushort Height;
    /// <summary>Direct3D's <c>Depth</c>.</summary>
    public ushort Depth;
}

/// <summary><c>D3D12_SUBRESOURCE_FOOTPRINT</c>. <c>Width</c> and <c>Height</c> are rounded up to
/// whole blocks.</summary>
public partial struct SubresourceFootprint
{
    /// <summary>Direct3D's <c>Format</c>.</summary>
    public Format Format;
    /// <summary>Direct3D's <c>Width</c>.</summary>
    public uint Width;
    /// <summary>Direct3D's <c>Height</c>.</summary>
    public uint Height;
    /// <summary>Direct3D's <c>Depth</c>.</summary>
    public uint Depth;
    /// <summary>Direct3D's <c>RowPitch</c>.</summary>
    public uint RowPitch;
}

/// <summary><c>D3D12_PLACED_SUBRESOURCE_FOOTPRINT</c>.</summary>
public partial struct PlacedSubresourceFootprint
{
    /// <summary>Direct3D's <c>Offset</c>.</summary>
    public ulong Offset;
    /// <summary>Direct3D's <c>Footprint</c>.</summary>
    public SubresourceFootprint Footprint;
}

/// <summary><c>D3D11_SUBRESOURCE_TILING</c> and <c>D3D12_SUBRESOURCE_TILING</c>. A packed
/// subresource has 0, 0, 0 and <c>DXPACK_PACKED_TILE</c>.</summary>
public partial struct SubresourceTiling
{
    /// <summary>Direct3D's <c>WidthInTiles</c>.</summary>
    public uint WidthInTiles;
    /// <summary>Direct3D's <c>HeightInTiles</c>.</summary>
    public ushort HeightInTiles;
    /// <summary>Direct3D's <c>DepthInTiles</c>.</summary>
    public ushort DepthInTiles;
    /// <summary>Direct3D's <c>StartTileIndexInOverallResource</c>.</summary>
    public uint StartTileIndexInOverallResource;
}

/// <summary><c>D3D11_BOX</c> and <c>D3D12_BOX</c>, in texels. <c>right</c>, <c>bottom</c> and
/// <c>back</c> are excluded.</summary>
public partial struct Box
{
    /// <summary>Direct3D's <c>left</c>.</summary>
    public uint Left;
    /// <summary>Direct3D's <c>top</c>.</summary>
    public uint Top;
    /// <summary>Direct3D's <c>front</c>.</summary>
    public uint Front;
    /// <summary>Direct3D's <c>right</c>.</summary>
    public uint Right;
    /// <summary>Direct3D's <c>bottom</c>.</summary>
    public uint Bottom;
    /// <summary>Direct3D's <c>back</c>.</summary>
    public uint Back;
}
