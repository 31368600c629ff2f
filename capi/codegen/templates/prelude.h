
// The packed vectors name their fields in anonymous structs, which C99 and C++ lack.
#ifdef __GNUC__
#define DXPACK_EXTENSION __extension__
#else
#define DXPACK_EXTENSION
#endif
#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4201 4214)
#endif
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnested-anon-types"
#endif

// Stated, so that callers may be compiled with /Gv or /Gz.
#ifdef _WIN32
#define DXPACK_CDECL __cdecl
#else
#define DXPACK_CDECL
#endif

// D3DFVF_TEXCOORDSIZE1 to 4: the number of floats in the texture coordinates of `set`, 0 to 7.
#define DXPACK_FVF_TEXCOORDSIZE1(set) ((uint32_t)DXPACK_FVF_TEXTUREFORMAT1 << (16 + 2 * (set)))
#define DXPACK_FVF_TEXCOORDSIZE2(set) ((uint32_t)DXPACK_FVF_TEXTUREFORMAT2 << (16 + 2 * (set)))
#define DXPACK_FVF_TEXCOORDSIZE3(set) ((uint32_t)DXPACK_FVF_TEXTUREFORMAT3 << (16 + 2 * (set)))
#define DXPACK_FVF_TEXCOORDSIZE4(set) ((uint32_t)DXPACK_FVF_TEXTUREFORMAT4 << (16 + 2 * (set)))

// The flags of a swizzle. Each argument is R, G, B, A, ZERO or ONE, or NONE after the last channel.
#define DXPACK_SWIZZLE(x, y, z, w)                                                                  \
    ((uint32_t)(DXPACK_PICK_##x | DXPACK_PICK_##y << 3 | DXPACK_PICK_##z << 6 | DXPACK_PICK_##w << 9) \
     << DXPACK_SWIZZLE_SHIFT)
