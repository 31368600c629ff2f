using Dxpack;
using static Check;

static class TextureTests
{
    static readonly byte[] RedThenBlue = [0, 0xF8, 0x1F, 0, 0xE4, 0, 0, 0];

    public static void Blocks()
    {
        var (texels, greys, block) = (new uint[8], new float[4], new byte[8]);
        Codec.ConvertImage(texels, Format.D3DCOLOR, RedThenBlue, Format.DXT1, new Extent(4, 2), options: new() { Flip = true });
        Items(texels[3..7], 0xFFFF0000, 0xFFFF0000, 0xFF0000FF, 0xFFAA0055);
        Codec.EncodeImage(block, new[] { 0f, 1, 1, 0 }, Format.BC4_UNORM, new Extent(2, 2), options: new() { Quality = Quality.High });
        Codec.DecodeImage(greys, block, Format.ATI1, new Extent(2, 2));
        Items(greys, 0, 1, 1, 0);
        Equal(Format.BC5_SNORM.GetInfo().Plain, Format.R8G8_SNORM);
        Refused(Status.BufferTooSmall, "16 are needed", () => Codec.DecodeImage(new float[20], block, Format.ATI1, new Extent(5, 2)));
        Refused(Status.UnsupportedFormat, "no encoder", () => Codec.EncodeImage(block, greys, Format.BC6H_UF16, new Extent(1, 1)));
    }

    public static void Files()
    {
        byte[] file = [.. new TextureDesc(Format.DXT1, 4, 4).ToDdsHeader(), .. RedThenBlue];
        var (header, shown, chain) = (DdsHeader.Read(file), new uint[16], new TextureDesc(Format.R8G8B8A8_UNORM, 4, 4, mipLevels: 0));
        Textures.Preview(shown, file, header.Texture.Format, header.Texture.GetSubresource().Extent, header.Locate());
        Equal(shown[2], 0xFF5500AAu);
        var mips = new uint[chain.GetSize() / 4];
        Textures.Convert(mips, chain, file, header.Texture, header.DataOffset);
        Items(mips[..16], shown);
        Equal(mips[chain.GetSubresource(2).Offset / 4], 0xFF2000DFu);
        Refused(Status.InvalidFile, "135 bytes", () => DdsHeader.Read(file[..^1]));
    }
}
