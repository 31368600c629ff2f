// Prints a checksum of DirectXTex's conversions to and from every format, whichever header it was built on.

#include <cstdio>
#include <cstdlib>
#include <random>

#include <DirectXTexP.h>

using namespace DirectX;

static void require(HRESULT result) {
    if (FAILED(result)) std::exit(1);
}

static ScratchImage converted(const ScratchImage& source, DXGI_FORMAT format, TEX_FILTER_FLAGS filter = TEX_FILTER_DEFAULT) {
    ScratchImage result;
    const Image& image = *source.GetImages();
    require(IsCompressed(image.format) ? Decompress(image, format, result)
            : IsCompressed(format)     ? Compress(image, format, TEX_COMPRESS_DEFAULT, TEX_THRESHOLD_DEFAULT, result)
                                       : Convert(image, format, filter, TEX_THRESHOLD_DEFAULT, result));
    return result;
}

static void print(const ScratchImage& image) {
    uint32_t hash = 2166136261;
    for (size_t at = 0; at < image.GetPixelsSize(); at++) hash = (hash ^ image.GetPixels()[at]) * 16777619;
    std::printf(" %08x", hash);
}

int main() {
    constexpr DXGI_FORMAT FLOATS = DXGI_FORMAT_R32G32B32A32_FLOAT;
    // A row of the 256 greys, and then values in and around [0, 1], [-1, 1] and the integers' ranges.
    ScratchImage source;
    require(source.Initialize2D(FLOATS, 256, 16, 1, 1));
    float* const values = reinterpret_cast<float*>(source.GetPixels());
    std::mt19937 random;
    for (size_t at = 0; at < 4 * 256 * 16; at++) {
        const size_t row = at / 1024;
        const float reach = row < 10 ? 1.1f : row < 13 ? 300 : 70000;
        values[at] = row == 0 ? float(at / 4) / 255 : std::uniform_real_distribution<float>(row % 2 ? 0 : -reach, reach)(random);
    }
    const ScratchImage greys = converted(source, DXGI_FORMAT_R8G8B8A8_UNORM);
    for (int grey = 0; grey < 256; grey++) require(greys.GetPixels()[4 * grey] == grey ? S_OK : E_FAIL);

    for (int number = FLOATS + 1; number <= DXGI_FORMAT_B4G4R4A4_UNORM; number++) {
        const DXGI_FORMAT format = DXGI_FORMAT(number);
        // The BC6H and BC7 encoders take minutes, so those formats only decode.
        const bool only_decodes = format >= DXGI_FORMAT_BC6H_TYPELESS && format <= DXGI_FORMAT_BC7_UNORM_SRGB;
        if (IsTypeless(format) || IsPlanar(format) || IsPalettized(format)) continue;
        std::printf("%d", number);
        ScratchImage packed;
        if (only_decodes) {
            require(packed.Initialize2D(format, 64, 64, 1, 1));
            for (size_t at = 0; at < packed.GetPixelsSize(); at++) packed.GetPixels()[at] = uint8_t(random());
        } else {
            print(converted(source, format, TEX_FILTER_DITHER));
            print(packed = converted(source, format));
        }
        print(converted(packed, FLOATS));
        std::puts("");
    }
}
