using System.Text;
using Dxpack;
using static Check;

static class VertexTests
{
    record struct Float3(float X, float Y, float Z);

    static readonly VertexLayout Skinned = new(new VertexElement("NORMAL", Format.DEC3N) { Stride = 12 }, new VertexElement("BLENDINDICES", Format.R8_UINT) { Repeat = 6 });

    public static void FvfAndDeclarations()
    {
        var fvf = Fvf.XYZ | Fvf.NORMAL | Fvf.DIFFUSE | Fvf.TEX2 | FvfCodes.TexCoordSize(1, set: 1);
        Equal(((uint)fvf, fvf.GetVertexSize(), FvfCodes.Parse(fvf.Describe())), (0xC0252u, 40, fvf));
        var layout = VertexLayout.FromFvf(fvf);
        Equal((layout.GetStride(), layout["texcoord1"].Offset, layout["texcoord1"].Format), (40, 36, Format.R32_FLOAT));
        var declaration = layout.ToDeclaration();
        Equal(declaration[2], new VertexElement9(0, 24, DeclType.D3DCOLOR, DeclMethod.Default, DeclUsage.Color));
        Equal(VertexLayout.FromDeclaration(declaration).ToFvf(), fvf);
        Contains(layout.ToString(), "stride 40");
        Refused(Status.InvalidLayout, "reserved", () => VertexLayout.FromFvf((Fvf)1));
        Refused(Status.NotFound, "TANGENT", () => _ = layout["TANGENT"]);
        Throws<ArgumentException>("63 bytes", () => new VertexLayout(new VertexElement(new string('A', 64), Format.R8_UINT)));
    }

    public static void InputElements()
    {
        var layout = VertexLayout.FromInputElements(
            new InputElement("POSITION", 0, Format.R32G32B32_FLOAT),
            new InputElement("COLOR", 1, Format.R8G8B8A8_UNORM, inputSlot: 1, perInstance: true, instanceDataStepRate: 2),
            new InputElement("NORMAL", 0, Format.R32G32B32_FLOAT));
        Equal((layout.GetStride(0), layout.GetStride(1), layout.Elements[2].Offset), (24, 4, 12));
        Equal(layout.ToInputElements()[1], new InputElement("COLOR", 1, Format.R8G8B8A8_UNORM, 1, 0, true, 2));
        Equal(layout.Check(Device.D3D12).IsAccepted, true);
        var old = layout.WithFormat("NORMAL", Format.DEC3N);
        Equal(old.Check(Device.D3D12).IsAccepted, false);
        Items(old.Check(Device.D3D12).Findings, "error: NORMAL0: DEC3N has no DXGI format");
        Refused(Status.Inexpressible, "DEC3N", () => old.ToInputElements());
    }

    public static void FmtFiles()
    {
        var file = Encoding.UTF8.GetBytes("stride: 8\r\nvertex count: 3\r\nelement[0]:\r\n SemanticName: NORMAL\r\n Format: R32_UINT\r\n AlignedByteOffset: 4\r\n");
        var text = VertexLayout.FromFmt(file).WithFormat("NORMAL", Format.DEC3N).ToFmt();
        Contains(text, "  Format: R32_UINT");
        Contains(text, "  RealFormat: R10G10B10X2_SNORM");
        var constant = VertexLayout.FromFmt(Encoding.UTF8.GetBytes(text.Replace("stride: 8", "stride: 0")));
        Equal((constant.Elements[0].Stride, new VertexLayout(constant.Elements[0]).GetStride()), (VertexElement.StrideZero, 0));
        Contains(text, "vertex count: 3");
        Equal(VertexLayout.GetFmtValue(file, "vertex count"), "3");
        Refused(Status.InvalidText, "line 2", () => VertexLayout.FromFmt(Encoding.UTF8.GetBytes("\nstride 8")));
    }

    public static void RealFmtFiles()
    {
        var file = Encoding.Latin1.GetBytes("stride: 8\nprefix: K\u00f6rper\nelement[0]:\n SemanticName: BLENDINDICES\n Format: R16_UINT # four\n AlignedByteOffset: 0\n RemappedSemanticName: B\n");
        var layout = VertexLayout.FromFmt(file, slot: 1);
        Equal((layout.Elements[0].Repeat, layout.GetStride()), (4, 8));
        var text = Encoding.Latin1.GetString(layout.ForD3D12().ToFmtBytes());
        Contains(text, "prefix: K\u00f6rper\n");
        Contains(text, "SemanticIndex: 0\n  RemappedSemanticName: B\n  Format: R16G16B16A16_UINT\n");
        Equal(Encoding.Latin1.GetString(VertexLayout.GetFmtValueBytes(file, "prefix")), "K\u00f6rper");
        Refused(Status.InvalidText, "ToFmtBytes", () => layout.ToFmt());
        Refused(Status.InvalidText, "GetFmtValueBytes", () => VertexLayout.GetFmtValue(file, "prefix"));
        Refused(Status.InvalidArgument, "text", () => layout.Decode(new ushort[64], file[..128], "BLENDINDICES"));
    }

    public static void DescriptionsThatMislead()
    {
        byte[] big = [0, 0, 0, 12, 4, 0, 10, 0, 0, 0xFF, 0, 0, 17, 0, 0, 0];
        Refused(Status.InvalidLayout, "ByteOrder.BigEndian", () => VertexLayout.FromDeclarationBytes(big));
        Equal(VertexLayout.FromDeclarationBytes(big, bigEndian: true)["COLOR"].Offset, 12);
        Equal(VertexLayout.FromDeclarationBytes(big, byteOrder: ByteOrder.BigEndian)["COLOR"].Offset, 12);
        var uv = new InputElement("TEXCOORD", 0, Format.R32G32_FLOAT);
        Refused(Status.InvalidLayout, "same semantic", () => VertexLayout.FromInputElements(uv, uv));
        Refused(Status.InvalidLayout, "Xbox", () => VertexLayout.FromInputElements(new InputElement("NORMAL", 0, Format.XMXDECN4)));
    }

    public static void Buffers()
    {
        uint[] vertex = [0xDFF00200, 0x04030201, 0xAAAA0605], made = [9, 9, 9];
        var (normals, bones) = (new Float3[1], new byte[6]);
        var both = new VertexArrays { { "normal", normals }, { "BLENDINDICES0", bones } };
        Equal(Skinned.Decode(both, vertex), 1L);
        Equal(normals[0], new Float3(-1, 0, 1));
        Items<byte>(bones, 1, 2, 3, 4, 5, 6);
        Skinned.Encode(made, both);
        Items(made, 0x1FF00201u, 0x04030201u, 0x0605u);
        normals[0].Z = 0;
        Skinned.Update(vertex, both);
        Items(vertex, 0xC0000200, 0x04030201u, 0xAAAA0605);

        var wide = new double[3];
        Skinned.Decode(wide, vertex, "NORMAL");
        wide[1] = 1;
        Skinned.Update(vertex, wide, "NORMAL");
        Equal(vertex[0], 0xC007FE00);
        AllocatesNothing(() => { Skinned.Decode(both, vertex); Skinned.Update(vertex, both); Skinned.Decode(wide, vertex, "NORMAL"); });

        Throws<ArgumentException>("has 16 bytes, and needs 24", () => Skinned.Decode(new double[2], vertex, "NORMAL"));
        Throws<ArgumentException>("too few for 2 vertices", () => Skinned.Update(vertex, new float[6], "NORMAL"));
        Throws<ArgumentException>("BLENDINDICES has 2 rows", () => Skinned.Update(vertex, new VertexArrays { { "NORMAL", new float[3] }, { "BLENDINDICES", new byte[12] } }));
        Refused(Status.BufferTooSmall, "10", () => Skinned.Decode(both, new byte[9]));
        Equal(vertex[0], 0xC007FE00);
    }

    public static void Transcodes()
    {
        var source = new VertexLayout(new VertexElement("NORMAL", Format.DEC3N));
        var (target, result) = (source.ForD3D12(), new short[4]);
        uint[] vertex = [0x1FF00201];
        VertexBuffers.Transcode(result, target, vertex, source);
        Items<short>(result, -32767, 0, 32767, 32767);
        VertexBuffers.Transcode(result, target, vertex, source, options: new() { SourceScales = [("NORMAL", -0.25f, 0.25f)] });
        Items<short>(result, 16384, 8192, 0, 32767);
        AllocatesNothing(() => VertexBuffers.Transcode(result, target, vertex, source));
    }

    public static void Helpers()
    {
        float[] matrix = [2, 0, 0, 0, 0, 3, 0, 0, 10, 20, 4, 0, 0, 0, 0, 0], uv = [1, 2];
        VertexMath.TransformTexCoords(uv, uv, 2, matrix, TextureTransformFlags.Count3 | TextureTransformFlags.Projected);
        Items(uv, 3, 6.5f);
        VertexMath.TransformTexCoords(uv, new float[] { 1, 2, 4 }, 3, matrix, TextureTransformFlags.Projected);
        Items(uv, 0.25f, 0.5f);
        Float3[] direction = [new(0, 0, -2)];
        VertexMath.EncodeOctahedral(uv, direction);
        VertexMath.DecodeOctahedral(direction, uv);
        Equal(direction[0], new Float3(0, 0, -1));
        VertexMath.EncodeBestOctahedral(uv, new float[] { -9, 1, 1 }, 2);
        Items(uv, -1f, 0f);
        VertexMath.ReconstructZ(direction, new float[2]);
        Equal(direction[0], new Float3(0, 0, 1));
        float[] turn = new float[4], normal = [0, 0, 2], tangent = [3, 0, 0, -1], bias = new float[2];
        VertexMath.EncodeTangentFrame(turn, normal, tangent);
        VertexMath.DecodeTangentFrame(normal, tangent, turn);
        Items(tangent, 1f, 0f, 0f, -1f);
        VertexMath.FitRange(uv, bias, new float[] { -1, 5, 3, 5 }, 2, Format.R16G16_UNORM);
        Items(uv, 4f, 1f);
        Items(bias, -1f, 5f);
        var weights = new byte[4];
        VertexMath.QuantizeWeights(weights, new[] { 0.5f, 0.5f, 0, 0 });
        Items<byte>(weights, 128, 127, 0, 0);
        Throws<ArgumentException>("not made of floats", () => VertexMath.EncodeOctahedral(uv, new double[3]));
    }
}
