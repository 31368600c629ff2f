using System;
using System.Collections.Generic;
using System.Text;
using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>The attributes of a vertex, in one or more buffers. It never changes, so threads can share it.</summary>
public sealed unsafe class VertexLayout
{
    private readonly byte[]? fmtFile;

    /// <summary>Works out appended offsets and missing strides.</summary>
    public VertexLayout(params VertexElement[] elements)
        : this(Derive<DxpackElement, DxpackElement>(Array.ConvertAll(elements, element => element.ToNative()), dxpack_layout_from_elements)) { }

    private VertexLayout(DxpackElement[] native, byte[]? fmtFile = null) =>
        (NativeElements, Elements, this.fmtFile) = (native, Array.AsReadOnly(Array.ConvertAll(native, VertexElement.From)), fmtFile);

    private delegate int FromArray<TResult, TSource>(TResult* destination, nuint capacity, uint* count, TSource* source, nuint length)
        where TResult : unmanaged where TSource : unmanaged;

    /// <summary>The attributes, each with its offset and its slot's stride.</summary>
    public IReadOnlyList<VertexElement> Elements { get; }

    internal DxpackElement[] NativeElements { get; }

    /// <summary>The one element that a name means, such as "NORMAL" or "texcoord1".</summary>
    public VertexElement this[string name] => Elements[PositionOf(name)];

    /// <summary>The layout of an FVF code.</summary>
    public static VertexLayout FromFvf(Fvf fvf) =>
        new(ArrayFrom<DxpackElement>((elements, capacity, count) => dxpack_layout_from_fvf(elements, capacity, count, (uint)fvf)));

    /// <summary>The layout of a Direct3D 9 declaration, up to its terminator if it has one.</summary>
    public static VertexLayout FromDeclaration(params VertexElement9[] declaration) =>
        new(Derive<DxpackElement, VertexElement9>(declaration, dxpack_layout_from_declaration));

    /// <summary>The layout in the bytes of a Direct3D 9 declaration. <paramref name="bigEndian"/> is short for that <paramref name="byteOrder"/>.</summary>
    public static VertexLayout FromDeclarationBytes(byte[] declaration, bool bigEndian = false, ByteOrder byteOrder = default) =>
        new(Derive<DxpackElement, byte>(declaration, (found, capacity, count, bytes, size) =>
            dxpack_layout_from_declaration_bytes(found, capacity, count, bytes, size, NativeFlags.BigIf(bigEndian).Flag() | byteOrder.Flag())));

    /// <summary>The layout of Direct3D 11 or 12 input elements. It refuses what CreateInputLayout would.</summary>
    public static VertexLayout FromInputElements(params InputElement[] elements)
    {
        var descriptions = new DxpackInputElementDesc[elements.Length];
        fixed (DxpackElement* names = new DxpackElement[elements.Length])
        {
            for (var at = 0; at < elements.Length; at++) descriptions[at] = elements[at].ToNative(names[at].Semantic);
            return new(Derive<DxpackElement, DxpackInputElementDesc>(descriptions, dxpack_layout_from_input_elements));
        }
    }

    /// <summary>The layout in the bytes of a 3DMigoto .fmt file or frame dump.</summary>
    /// <param name="file">From File.ReadAllBytes.</param>
    /// <param name="slot">The slot that a plain "stride:" belongs to, if not the lowest.</param>
    public static VertexLayout FromFmt(byte[] file, int? slot = null)
    {
        var number = slot is { } given ? Unsigned(given) : DXPACK_LOWEST_SLOT;
        var elements = Derive<DxpackElement, byte>(file, (found, capacity, count, text, size) => dxpack_layout_from_fmt(found, capacity, count, text, size, number));
        return new(elements, (byte[])file.Clone());
    }

    /// <summary>The value of a key in the head of a .fmt file, such as "vertex count".</summary>
    public static string GetFmtValue(byte[] file, string key) => Utf8(GetFmtValueBytes(file, key), nameof(GetFmtValueBytes));

    /// <summary>The same value as its bytes, which may be in any encoding.</summary>
    public static byte[] GetFmtValueBytes(byte[] file, string key) => BytesFrom((text, size, count) =>
    {
        fixed (byte* start = file, name = Terminated(key)) return dxpack_fmt_value(text, size, count, start, Size(SizeOf(file)), name);
    });

    /// <summary>Bytes from one vertex to the next in a slot's buffer.</summary>
    public int GetStride(int slot = 0)
    {
        foreach (var element in NativeElements)
            if (element.Slot == slot) return element.Stride == DXPACK_STRIDE_ZERO ? 0 : (int)element.Stride;
        throw new ArgumentOutOfRangeException(nameof(slot), $"The layout has no element in slot {slot}.");
    }

    /// <summary>This layout with another format for one element, as when a .fmt file calls packed normals R32_UINT.</summary>
    public VertexLayout WithFormat(string name, Format format, int repeat = 1)
    {
        var elements = (DxpackElement[])NativeElements.Clone();
        ref var element = ref elements[PositionOf(name)];
        (element.Format, element.Repeat) = ((uint)format, Unsigned(repeat));
        return new(Derive<DxpackElement, DxpackElement>(elements, dxpack_layout_from_elements), fmtFile);
    }

    /// <summary>A layout with the same attributes that Direct3D 11 and 12 accept, to transcode into.</summary>
    public VertexLayout ForD3D12() => new(Derive<DxpackElement, DxpackElement>(NativeElements, dxpack_layout_for_d3d12), fmtFile);

    /// <summary>The FVF code.</summary>
    public Fvf ToFvf()
    {
        uint code;
        fixed (DxpackElement* layout = NativeElements) Native.Check(dxpack_layout_to_fvf(&code, layout, Length));
        return (Fvf)code;
    }

    /// <summary>The Direct3D 9 declaration, with its terminator.</summary>
    public VertexElement9[] ToDeclaration() => Derive<VertexElement9, DxpackElement>(NativeElements, dxpack_layout_to_declaration);

    /// <summary>The input elements, if Direct3D 11 and 12 accept them.</summary>
    public InputElement[] ToInputElements()
    {
        // The descriptions point into the elements, which must stay pinned until their names are read.
        fixed (DxpackElement* pinned = NativeElements)
            return Array.ConvertAll(Derive<DxpackInputElementDesc, DxpackElement>(NativeElements, dxpack_layout_to_input_elements), InputElement.From);
    }

    /// <summary>The text of a .fmt file. A layout that came from one keeps its other keys.</summary>
    public string ToFmt() => Utf8(ToFmtBytes(), nameof(ToFmtBytes));

    /// <summary>The same file as bytes, in which a value that is not UTF-8 survives.</summary>
    public byte[] ToFmtBytes() => BytesFrom((text, size, count) =>
    {
        fixed (DxpackElement* layout = NativeElements)
        fixed (byte* file = fmtFile)
            return dxpack_layout_to_fmt(text, size, count, layout, Length, file, (nuint)(fmtFile?.Length ?? 0));
    });

    /// <summary>Whether a device accepts the layout, and its errors and warnings.</summary>
    public (bool IsAccepted, string[] Findings) Check(Device device)
    {
        var errors = 0u;
        var lines = TextFrom((text, size, count) =>
        {
            uint found;
            int status;
            fixed (DxpackElement* layout = NativeElements) status = dxpack_layout_check(text, size, count, &found, layout, Length, (uint)device);
            errors = found;
            return status;
        });
        return (errors == 0, lines.Split(['\n'], StringSplitOptions.RemoveEmptyEntries));
    }

    /// <summary>A table of the layout's bytes.</summary>
    public override string ToString() => TextFrom((text, size, count) =>
    {
        fixed (DxpackElement* layout = NativeElements) return dxpack_layout_describe(text, size, count, layout, Length);
    });

    internal nuint Length => (nuint)NativeElements.Length;

    internal int PositionOf(string name)
    {
        var text = stackalloc byte[VertexBuffers.NameSize];
        uint position;
        fixed (DxpackElement* layout = NativeElements)
            Native.Check(dxpack_layout_find(&position, layout, Length, Terminate(text, VertexBuffers.NameSize, name)));
        return (int)position;
    }

    private static string Utf8(byte[] text, string alternative)
    {
        try
        {
            return new UTF8Encoding(false, throwOnInvalidBytes: true).GetString(text);
        }
        catch (DecoderFallbackException)
        {
            throw new DxpackException(Status.InvalidText, $"the .fmt text has a value that is not UTF-8; use {alternative}");
        }
    }

    private static TResult[] Derive<TResult, TSource>(TSource[] source, FromArray<TResult, TSource> call)
        where TResult : unmanaged where TSource : unmanaged => ArrayFrom<TResult>((destination, capacity, count) =>
    {
        fixed (TSource* start = source ?? throw new ArgumentNullException(nameof(source)))
            return call(destination, capacity, count, start, (nuint)source.Length);
    });
}
