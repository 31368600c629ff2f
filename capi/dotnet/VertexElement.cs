using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>One attribute of a vertex.</summary>
public struct VertexElement(string semantic, Format format, int index = 0)
{
    /// <summary>Matched in any letter case.</summary>
    public string Semantic { get; set; } = semantic;

    /// <summary>Tells apart the elements of one semantic.</summary>
    public int Index { get; set; } = index;

    /// <summary>How it is packed.</summary>
    public Format Format { get; set; } = format;

    /// <summary>Its first byte in a vertex, or null for after the element before it in its slot.</summary>
    public int? Offset { get; set; }

    /// <summary>The input slot or stream.</summary>
    public int Slot { get; set; }

    /// <summary>Its slot's stride, or 0 to take it from the slot's other elements, or else work it out. A true stride of 0 is <see cref="StrideZero"/>.</summary>
    public int Stride { get; set; }

    /// <summary>As a <see cref="Stride"/>: 0, which gives every vertex the one entry of its buffer.</summary>
    public const int StrideZero = unchecked((int)DXPACK_STRIDE_ZERO);

    /// <summary>How many times the format stands in a row, as for eight bone indices. 0 counts as 1.</summary>
    public int Repeat { get; set; }

    /// <summary>Whether its slot advances by instance.</summary>
    public bool PerInstance { get; set; }

    /// <summary>The number of instances that share each entry.</summary>
    public uint StepRate { get; set; }

    /// <summary>Direct3D 9's tessellator method.</summary>
    public DeclMethod Method { get; set; }

    internal static unsafe VertexElement From(DxpackElement native) =>
        new(Text(native.Semantic, DxpackElement.SemanticLength), (Format)native.Format, (int)native.Index)
        {
            Offset = (int)native.Offset,
            Slot = (int)native.Slot,
            Stride = (int)native.Stride,
            Repeat = (int)native.Repeat,
            PerInstance = native.PerInstance != 0,
            StepRate = native.StepRate,
            Method = (DeclMethod)native.Method,
        };

    internal readonly unsafe DxpackElement ToNative()
    {
        var native = new DxpackElement
        {
            Index = Unsigned(Index),
            Format = (uint)Format,
            Offset = Offset is { } offset ? Unsigned(offset) : DXPACK_APPEND_ALIGNED_ELEMENT,
            Slot = Unsigned(Slot),
            Stride = Stride == StrideZero ? DXPACK_STRIDE_ZERO : Unsigned(Stride),
            Repeat = Unsigned(Repeat),
            PerInstance = PerInstance ? 1u : 0u,
            StepRate = StepRate,
            Method = (uint)Method,
        };
        Terminate(native.Semantic, DxpackElement.SemanticLength, Semantic);
        return native;
    }
}

/// <summary>D3D11_INPUT_ELEMENT_DESC and D3D12_INPUT_ELEMENT_DESC.</summary>
public struct InputElement(string semanticName, int semanticIndex, Format format, int inputSlot = 0,
    int? alignedByteOffset = null, bool perInstance = false, uint instanceDataStepRate = 0)
{
    /// <summary>The semantic, without its index.</summary>
    public string SemanticName { get; set; } = semanticName;

    /// <summary>Tells apart the elements of one semantic.</summary>
    public int SemanticIndex { get; set; } = semanticIndex;

    /// <summary>A format with a DXGI number.</summary>
    public Format Format { get; set; } = format;

    /// <summary>The slot of its buffer.</summary>
    public int InputSlot { get; set; } = inputSlot;

    /// <summary>Its first byte in a vertex, or null for APPEND_ALIGNED_ELEMENT.</summary>
    public int? AlignedByteOffset { get; set; } = alignedByteOffset;

    /// <summary>Whether its InputSlotClass is PER_INSTANCE_DATA.</summary>
    public bool PerInstance { get; set; } = perInstance;

    /// <summary>The number of instances that share each entry.</summary>
    public uint InstanceDataStepRate { get; set; } = instanceDataStepRate;

    internal static unsafe InputElement From(DxpackInputElementDesc native) => new(
        Text(native.SemanticName, DxpackElement.SemanticLength), (int)native.SemanticIndex, (Format)native.Format,
        (int)native.InputSlot, (int)native.AlignedByteOffset, native.InputSlotClass != 0, native.InstanceDataStepRate);

    /// <param name="name">Room for a semantic, to which the result points.</param>
    internal readonly unsafe DxpackInputElementDesc ToNative(byte* name) => new()
    {
        SemanticName = Terminate(name, DxpackElement.SemanticLength, SemanticName),
        SemanticIndex = Unsigned(SemanticIndex),
        Format = (uint)Format,
        InputSlot = Unsigned(InputSlot),
        AlignedByteOffset = AlignedByteOffset is { } offset ? Unsigned(offset) : DXPACK_APPEND_ALIGNED_ELEMENT,
        InputSlotClass = PerInstance ? 1u : 0u,
        InstanceDataStepRate = InstanceDataStepRate,
    };
}

public partial struct VertexElement9
{
    /// <summary>In the order of D3DVERTEXELEMENT9's members.</summary>
    public VertexElement9(ushort stream, ushort offset, DeclType type, DeclMethod method, DeclUsage usage, byte usageIndex = 0) =>
        (Stream, Offset, Type, Method, Usage, UsageIndex) = (stream, offset, type, method, usage, usageIndex);
}

/// <summary>Builds, parses and prints FVF codes.</summary>
public static unsafe class FvfCodes
{
    /// <summary>D3DFVF_TEXCOORDSIZEn(set), where n is <paramref name="floats"/>.</summary>
    public static Fvf TexCoordSize(int floats, int set)
    {
        uint code;
        Check(dxpack_fvf_texcoord_size(&code, Unsigned(floats), Unsigned(set)));
        return (Fvf)code;
    }

    /// <summary>The code that flags such as "XYZ | NORMAL | TEX1 | TEXCOORDSIZE3(0)" spell.</summary>
    public static Fvf Parse(string flags)
    {
        uint code;
        fixed (byte* text = Terminated(flags)) Check(dxpack_fvf_from_text(&code, text));
        return (Fvf)code;
    }

    /// <summary>The code as flags that <see cref="Parse"/> takes.</summary>
    public static string Describe(this Fvf fvf) => TextFrom((text, size, count) => dxpack_fvf_to_text(text, size, count, (uint)fvf));

    /// <summary>Bytes in a vertex, as D3DXGetFVFVertexSize gives them.</summary>
    public static int GetVertexSize(this Fvf fvf)
    {
        uint size;
        Check(dxpack_fvf_vertex_size(&size, (uint)fvf));
        return (int)size;
    }
}
