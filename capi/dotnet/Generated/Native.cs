// Written by capi/codegen. Do not edit: run `make generate`.

using System.Runtime.InteropServices;

namespace Dxpack;

internal static unsafe partial class Native
{
    internal const int DXPACK_OK = 0;
    internal const int DXPACK_ERROR_NULL_POINTER = -1;
    internal const int DXPACK_ERROR_STRIDE_TOO_SMALL = -2;
    internal const int DXPACK_ERROR_BUFFER_TOO_SMALL = -3;
    internal const int DXPACK_ERROR_SIZE_OVERFLOW = -4;
    internal const int DXPACK_ERROR_OVERLAP = -5;
    internal const int DXPACK_ERROR_UNKNOWN_FORMAT = -6;
    internal const int DXPACK_ERROR_UNSUPPORTED_FORMAT = -7;
    internal const int DXPACK_ERROR_INVALID_ARGUMENT = -8;
    internal const int DXPACK_ERROR_OUT_OF_RANGE = -9;
    internal const int DXPACK_ERROR_LIMIT_EXCEEDED = -10;
    internal const int DXPACK_ERROR_INVALID_TEXT = -11;
    internal const int DXPACK_ERROR_INVALID_LAYOUT = -12;
    internal const int DXPACK_ERROR_INEXPRESSIBLE = -13;
    internal const int DXPACK_ERROR_NOT_FOUND = -14;
    internal const int DXPACK_ERROR_CONFLICT = -15;
    internal const int DXPACK_ERROR_INVALID_RESOURCE = -16;
    internal const int DXPACK_ERROR_INVALID_FILE = -17;
    internal const int DXPACK_ERROR_INTERNAL = -100;
    internal const uint DXPACK_TEXT_SIZE = 1024;
    internal const uint DXPACK_KIND_UNORM = 1;
    internal const uint DXPACK_KIND_SNORM = 2;
    internal const uint DXPACK_KIND_UINT = 3;
    internal const uint DXPACK_KIND_SINT = 4;
    internal const uint DXPACK_KIND_FLOAT = 5;
    internal const uint DXPACK_KIND_SRGB = 6;
    internal const uint DXPACK_KIND_XR_BIAS = 7;
    internal const uint DXPACK_KIND_SHARED_EXPONENT = 8;
    internal const uint DXPACK_API_VULKAN = 1;
    internal const uint DXPACK_API_WEBGPU = 2;
    internal const uint DXPACK_API_WEBGPU_VERTEX = 3;
    internal const uint DXPACK_API_METAL = 4;
    internal const uint DXPACK_API_OPENGL = 5;
    internal const uint DXPACK_MAX_PARSED_FORMATS = 4096;
    internal const uint DXPACK_ROUND_DIRECTXMATH = 1;
    internal const uint DXPACK_BIG_ENDIAN = 2;
    internal const uint DXPACK_RAW = 4;
    internal const uint DXPACK_SRC_BIG_ENDIAN = 8;
    internal const uint DXPACK_DST_BIG_ENDIAN = 16;
    internal const uint DXPACK_OVERFLOW_CLAMP = 64;
    internal const uint DXPACK_OVERFLOW_ERROR = 128;
    internal const uint DXPACK_FLIP = 256;
    internal const uint DXPACK_8IN16 = 512;
    internal const uint DXPACK_8IN32 = 1024;
    internal const uint DXPACK_SRC_8IN16 = 2048;
    internal const uint DXPACK_SRC_8IN32 = 4096;
    internal const uint DXPACK_DST_8IN16 = 8192;
    internal const uint DXPACK_DST_8IN32 = 16384;
    internal const uint DXPACK_QUALITY_FAST = 268435456;
    internal const uint DXPACK_QUALITY_HIGH = 536870912;
    internal const uint DXPACK_SWIZZLE_SHIFT = 16;
    internal const uint DXPACK_PICK_NONE = 0;
    internal const uint DXPACK_PICK_R = 1;
    internal const uint DXPACK_PICK_G = 2;
    internal const uint DXPACK_PICK_B = 3;
    internal const uint DXPACK_PICK_A = 4;
    internal const uint DXPACK_PICK_ZERO = 5;
    internal const uint DXPACK_PICK_ONE = 6;
    internal const uint DXPACK_FLOAT32 = 1;
    internal const uint DXPACK_FLOAT64 = 2;
    internal const uint DXPACK_FLOAT16 = 3;
    internal const uint DXPACK_UINT8 = 4;
    internal const uint DXPACK_INT8 = 5;
    internal const uint DXPACK_UINT16 = 6;
    internal const uint DXPACK_INT16 = 7;
    internal const uint DXPACK_UINT32 = 8;
    internal const uint DXPACK_INT32 = 9;
    internal const uint DXPACK_UINT64 = 10;
    internal const uint DXPACK_INT64 = 11;
    internal const uint DXPACK_VERSION_MAJOR = 0;
    internal const uint DXPACK_VERSION_MINOR = 2;
    internal const uint DXPACK_VERSION_PATCH = 0;
    internal const float DXPACK_MAX_F11 = (float)65024;
    internal const float DXPACK_MAX_F10 = (float)64512;
    internal const float DXPACK_MAX_HALF = (float)65504;
    internal const float DXPACK_MAX_SHARED_EXPONENT = (float)65408;
    internal const float DXPACK_MIN_NORMAL_SMALL_FLOAT = (float)0.00006103515625;
    internal const uint DXPACK_MAX_ELEMENTS = 1024;
    internal const uint DXPACK_APPEND_ALIGNED_ELEMENT = 4294967295;
    internal const uint DXPACK_TILE_SIZE_IN_BYTES = 65536;
    internal const uint DXPACK_PACKED_TILE = 4294967295;
    internal const byte DXPACK_DECLTYPE_FLOAT1 = 0;
    internal const byte DXPACK_DECLTYPE_FLOAT2 = 1;
    internal const byte DXPACK_DECLTYPE_FLOAT3 = 2;
    internal const byte DXPACK_DECLTYPE_FLOAT4 = 3;
    internal const byte DXPACK_DECLTYPE_D3DCOLOR = 4;
    internal const byte DXPACK_DECLTYPE_UBYTE4 = 5;
    internal const byte DXPACK_DECLTYPE_SHORT2 = 6;
    internal const byte DXPACK_DECLTYPE_SHORT4 = 7;
    internal const byte DXPACK_DECLTYPE_UBYTE4N = 8;
    internal const byte DXPACK_DECLTYPE_SHORT2N = 9;
    internal const byte DXPACK_DECLTYPE_SHORT4N = 10;
    internal const byte DXPACK_DECLTYPE_USHORT2N = 11;
    internal const byte DXPACK_DECLTYPE_USHORT4N = 12;
    internal const byte DXPACK_DECLTYPE_UDEC3 = 13;
    internal const byte DXPACK_DECLTYPE_DEC3N = 14;
    internal const byte DXPACK_DECLTYPE_FLOAT16_2 = 15;
    internal const byte DXPACK_DECLTYPE_FLOAT16_4 = 16;
    internal const byte DXPACK_DECLTYPE_UNUSED = 17;
    internal const byte DXPACK_DECLMETHOD_DEFAULT = 0;
    internal const byte DXPACK_DECLMETHOD_PARTIALU = 1;
    internal const byte DXPACK_DECLMETHOD_PARTIALV = 2;
    internal const byte DXPACK_DECLMETHOD_CROSSUV = 3;
    internal const byte DXPACK_DECLMETHOD_UV = 4;
    internal const byte DXPACK_DECLMETHOD_LOOKUP = 5;
    internal const byte DXPACK_DECLMETHOD_LOOKUPPRESAMPLED = 6;
    internal const byte DXPACK_DECLUSAGE_POSITION = 0;
    internal const byte DXPACK_DECLUSAGE_BLENDWEIGHT = 1;
    internal const byte DXPACK_DECLUSAGE_BLENDINDICES = 2;
    internal const byte DXPACK_DECLUSAGE_NORMAL = 3;
    internal const byte DXPACK_DECLUSAGE_PSIZE = 4;
    internal const byte DXPACK_DECLUSAGE_TEXCOORD = 5;
    internal const byte DXPACK_DECLUSAGE_TANGENT = 6;
    internal const byte DXPACK_DECLUSAGE_BINORMAL = 7;
    internal const byte DXPACK_DECLUSAGE_TESSFACTOR = 8;
    internal const byte DXPACK_DECLUSAGE_POSITIONT = 9;
    internal const byte DXPACK_DECLUSAGE_COLOR = 10;
    internal const byte DXPACK_DECLUSAGE_FOG = 11;
    internal const byte DXPACK_DECLUSAGE_DEPTH = 12;
    internal const byte DXPACK_DECLUSAGE_SAMPLE = 13;
    internal const uint DXPACK_FVF_XYZ = 2;
    internal const uint DXPACK_FVF_XYZRHW = 4;
    internal const uint DXPACK_FVF_XYZB1 = 6;
    internal const uint DXPACK_FVF_XYZB2 = 8;
    internal const uint DXPACK_FVF_XYZB3 = 10;
    internal const uint DXPACK_FVF_XYZB4 = 12;
    internal const uint DXPACK_FVF_XYZB5 = 14;
    internal const uint DXPACK_FVF_XYZW = 16386;
    internal const uint DXPACK_FVF_LASTBETA_UBYTE4 = 4096;
    internal const uint DXPACK_FVF_LASTBETA_D3DCOLOR = 32768;
    internal const uint DXPACK_FVF_NORMAL = 16;
    internal const uint DXPACK_FVF_PSIZE = 32;
    internal const uint DXPACK_FVF_DIFFUSE = 64;
    internal const uint DXPACK_FVF_SPECULAR = 128;
    internal const uint DXPACK_FVF_TEX0 = 0;
    internal const uint DXPACK_FVF_TEX1 = 256;
    internal const uint DXPACK_FVF_TEX2 = 512;
    internal const uint DXPACK_FVF_TEX3 = 768;
    internal const uint DXPACK_FVF_TEX4 = 1024;
    internal const uint DXPACK_FVF_TEX5 = 1280;
    internal const uint DXPACK_FVF_TEX6 = 1536;
    internal const uint DXPACK_FVF_TEX7 = 1792;
    internal const uint DXPACK_FVF_TEX8 = 2048;
    internal const uint DXPACK_FVF_TEXTUREFORMAT1 = 3;
    internal const uint DXPACK_FVF_TEXTUREFORMAT2 = 0;
    internal const uint DXPACK_FVF_TEXTUREFORMAT3 = 1;
    internal const uint DXPACK_FVF_TEXTUREFORMAT4 = 2;
    internal const uint DXPACK_FVF_POSITION_MASK = 16398;
    internal const uint DXPACK_FVF_TEXCOUNT_MASK = 3840;
    internal const uint DXPACK_FVF_TEXCOUNT_SHIFT = 8;
    internal const uint DXPACK_TTFF_DISABLE = 0;
    internal const uint DXPACK_TTFF_COUNT1 = 1;
    internal const uint DXPACK_TTFF_COUNT2 = 2;
    internal const uint DXPACK_TTFF_COUNT3 = 3;
    internal const uint DXPACK_TTFF_COUNT4 = 4;
    internal const uint DXPACK_TTFF_PROJECTED = 256;
    internal const uint DXPACK_KEEP_MISSING = 32;
    internal const uint DXPACK_LOWEST_SLOT = 4294967295;
    internal const uint DXPACK_TOPOLOGY_TRIANGLELIST = 4;
    internal const uint DXPACK_TOPOLOGY_TRIANGLESTRIP = 5;
    internal const uint DXPACK_TOPOLOGY_TRIANGLEFAN = 6;
    internal const nuint DXPACK_SEMANTIC_SIZE = 64;
    internal const uint DXPACK_STRIDE_ZERO = 4294967295;
    internal const uint DXPACK_DEVICE_D3D9 = 9;
    internal const uint DXPACK_DEVICE_D3D11 = 11;
    internal const uint DXPACK_DEVICE_D3D12 = 12;
    internal const uint DXPACK_VERTICES_DECODE = 1;
    internal const uint DXPACK_VERTICES_ENCODE = 2;
    internal const uint DXPACK_VERTICES_UPDATE = 3;
    internal const uint DXPACK_DDS_MAX_HEADER_SIZE = 148;
    internal const uint DXPACK_DDS_DX10 = 1;
    internal const uint DXPACK_ALPHA_MODE_UNKNOWN = 0;
    internal const uint DXPACK_ALPHA_MODE_STRAIGHT = 1;
    internal const uint DXPACK_ALPHA_MODE_PREMULTIPLIED = 2;
    internal const uint DXPACK_ALPHA_MODE_OPAQUE = 3;
    internal const uint DXPACK_ALPHA_MODE_CUSTOM = 4;
    internal const uint DXPACK_TILE_LAYOUT_LINEAR = 0;
    internal const uint DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE = 3;
    internal const uint DXPACK_TILING_EXTENDED_SAMPLES = 1;
    internal const uint DXPACK_BASIS_ESTIMATED = 0;
    internal const uint DXPACK_BASIS_SPECIFIED = 1;
    internal const uint DXPACK_BASIS_DEVICE = 2;
    internal const uint DXPACK_TILES_OF_SLICE = 0;
    internal const uint DXPACK_TILES_OF_STANDARD_MIPS = 1;
    internal const uint DXPACK_TILES_OF_TAIL = 2;
    internal const uint DXPACK_RESOURCE_DIMENSION_BUFFER = 1;
    internal const uint DXPACK_RESOURCE_DIMENSION_TEXTURE1D = 2;
    internal const uint DXPACK_RESOURCE_DIMENSION_TEXTURE2D = 3;
    internal const uint DXPACK_RESOURCE_DIMENSION_TEXTURE3D = 4;

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_last_error(byte* @dst, nuint @dst_size);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_status_name(byte* @dst, nuint @dst_size, int @status);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_version(byte* @dst, nuint @dst_size);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_simd_level(byte* @dst, nuint @dst_size);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_format_from_name(uint* @dst, byte* @name);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_format_from_decltype(uint* @dst, uint @decl_type);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_format_from_d3dformat(uint* @dst, uint @d3d_format);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_format_from_api(uint* @dst, uint @api, uint @number);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_format_in_api(DxpackApiFormat* @dst, uint @format, uint @api);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_formats(uint* @dst, nuint @dst_capacity, uint* @count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_format_info(DxpackFormatInfo* @dst, uint @format);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_format_name(byte* @dst, nuint @dst_size, uint @format);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_format_describe(byte* @dst, nuint @dst_size, uint @format);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_decode(void* @dst, nuint @dst_size, nuint @dst_stride, uint @dst_type, void* @src, nuint @src_size, nuint @src_stride, uint @src_format, nuint @count, DxpackOptions* @options);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_encode(void* @dst, nuint @dst_size, nuint @dst_stride, uint @dst_format, void* @src, nuint @src_size, nuint @src_stride, uint @src_type, nuint @count, DxpackOptions* @options);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_convert(void* @dst, nuint @dst_size, nuint @dst_stride, uint @dst_format, void* @src, nuint @src_size, nuint @src_stride, uint @src_format, nuint @count, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_decode_image(void* @dst, nuint @dst_size, nuint @dst_row_pitch, nuint @dst_slice_pitch, uint @dst_type, void* @src, nuint @src_size, nuint @src_row_pitch, nuint @src_slice_pitch, uint @src_format, nuint @width, nuint @height, nuint @depth, DxpackOptions* @options);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_encode_image(void* @dst, nuint @dst_size, nuint @dst_row_pitch, nuint @dst_slice_pitch, uint @dst_format, void* @src, nuint @src_size, nuint @src_row_pitch, nuint @src_slice_pitch, uint @src_type, nuint @width, nuint @height, nuint @depth, DxpackOptions* @options);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_convert_image(void* @dst, nuint @dst_size, nuint @dst_row_pitch, nuint @dst_slice_pitch, uint @dst_format, void* @src, nuint @src_size, nuint @src_row_pitch, nuint @src_slice_pitch, uint @src_format, nuint @width, nuint @height, nuint @depth, uint @flags);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadHalf4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadHalf4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreHalf4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreHalf4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUShortN4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUShortN4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUShortN4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUShortN4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUShort4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUShort4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUShort4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUShort4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadShortN4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadShortN4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreShortN4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreShortN4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadShort4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadShort4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreShort4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreShort4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUDecN4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUDecN4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUDecN4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUDecN4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUDec4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUDec4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUDec4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUDec4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadFloat3PK(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadFloat3PKStream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreFloat3PK(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreFloat3PKStream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUByteN4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUByteN4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUByteN4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUByteN4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUByte4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUByte4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUByte4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUByte4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadByteN4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadByteN4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreByteN4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreByteN4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadByte4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadByte4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreByte4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreByte4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadHalf2(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadHalf2Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreHalf2(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreHalf2Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUShortN2(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUShortN2Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUShortN2(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUShortN2Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUShort2(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUShort2Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUShort2(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUShort2Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadShortN2(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadShortN2Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreShortN2(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreShortN2Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadShort2(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadShort2Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreShort2(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreShort2Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUByteN2(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUByteN2Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUByteN2(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUByteN2Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUByte2(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUByte2Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUByte2(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUByte2Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadByteN2(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadByteN2Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreByteN2(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreByteN2Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadByte2(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadByte2Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreByte2(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreByte2Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadFloat3SE(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadFloat3SEStream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreFloat3SE(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreFloat3SEStream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadColor(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadColorStream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreColor(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreColorStream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUDecN4_XR(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUDecN4_XRStream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUDecN4_XR(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUDecN4_XRStream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadXDecN4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadXDecN4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreXDecN4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreXDecN4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadU565(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadU565Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreU565(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreU565Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadU555(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadU555Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreU555(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreU555Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUNibble4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadUNibble4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUNibble4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreUNibble4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadXDec4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadXDec4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreXDec4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreXDec4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadDecN4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadDecN4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreDecN4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreDecN4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadDec4(float* @dst, void* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMLoadDec4Stream(float* @dst, nuint @dst_stride, void* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreDec4(void* @dst, float* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMStoreDec4Stream(void* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern float XMConvertHalfToFloat(ushort @value);

#if NET
    [SuppressGCTransition]
#endif
    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern ushort XMConvertFloatToHalf(float @value);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMConvertHalfToFloatStream(float* @dst, nuint @dst_stride, ushort* @src, nuint @src_stride, nuint @count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int XMConvertFloatToHalfStream(ushort* @dst, nuint @dst_stride, float* @src, nuint @src_stride, nuint @count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_image_convert(DxpackImage* @dst, DxpackImage* @src, DxpackConvertOptions* @options);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_convert_with(void* @dst, nuint @dst_size, nuint @dst_stride, uint @dst_format, void* @src, nuint @src_size, nuint @src_stride, uint @src_format, nuint @count, DxpackConvertOptions* @options);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_converter_create(out DxpackConverter @converter, uint @dst_format, uint @dst_type, uint @src_format, uint @src_type, DxpackConvertOptions* @options);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_converter_run(DxpackConverter @converter, void* @dst, nuint @dst_size, nuint @dst_stride, void* @src, nuint @src_size, nuint @src_stride, nuint @count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_converter_run_image(DxpackConverter @converter, DxpackImage* @dst, DxpackImage* @src);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_converter_destroy(nint @converter);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_load_vector(float* @dst, nuint @dst_size, void* @src, nuint @src_size, uint @src_format, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_store_vector(void* @dst, nuint @dst_size, uint @dst_format, float* @src, nuint @src_size, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_vertices_decode(DxpackAttribute* @attributes, nuint @attributes_count, void* @src, nuint @src_size, DxpackElement* @layout, nuint @layout_count, nuint @count, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_vertices_encode(void* @dst, nuint @dst_size, DxpackAttribute* @attributes, nuint @attributes_count, DxpackElement* @layout, nuint @layout_count, nuint @count, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_vertices_update(void* @dst, nuint @dst_size, DxpackAttribute* @attributes, nuint @attributes_count, DxpackElement* @layout, nuint @layout_count, nuint @count, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_attribute_decode(void* @dst, nuint @dst_size, uint @dst_type, void* @src, nuint @src_size, DxpackElement* @layout, nuint @layout_count, byte* @name, nuint @count, DxpackOptions* @options);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_attribute_update(void* @dst, nuint @dst_size, void* @src, nuint @src_size, uint @src_type, DxpackElement* @layout, nuint @layout_count, byte* @name, nuint @count, DxpackOptions* @options);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_vertices_transcode(void* @dst, nuint @dst_size, DxpackElement* @dst_layout, nuint @dst_layout_count, uint @dst_slot, DxpackOptions* @dst_options, void* @src, nuint @src_size, DxpackElement* @src_layout, nuint @src_layout_count, uint @src_slot, DxpackOptions* @src_options, nuint @count, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_from_declaration(DxpackElement* @dst, nuint @dst_capacity, uint* @count, VertexElement9* @src, nuint @src_capacity);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_from_declaration_bytes(DxpackElement* @dst, nuint @dst_capacity, uint* @count, void* @src, nuint @src_size, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_to_declaration(VertexElement9* @dst, nuint @dst_capacity, uint* @count, DxpackElement* @layout, nuint @layout_count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_from_input_elements(DxpackElement* @dst, nuint @dst_capacity, uint* @count, DxpackInputElementDesc* @src, nuint @src_count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_to_input_elements(DxpackInputElementDesc* @dst, nuint @dst_capacity, uint* @count, DxpackElement* @layout, nuint @layout_count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_from_fmt(DxpackElement* @dst, nuint @dst_capacity, uint* @count, byte* @file, nuint @file_size, uint @slot);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_to_fmt(byte* @dst, nuint @dst_size, uint* @count, DxpackElement* @layout, nuint @layout_count, byte* @file, nuint @file_size);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_fmt_value(byte* @dst, nuint @dst_size, uint* @count, byte* @file, nuint @file_size, byte* @key);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_from_dump(DxpackElement* @dst, nuint @dst_capacity, uint* @count, byte* @file, nuint @file_size);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_vertices_from_dump(byte* @dst, nuint @dst_capacity, uint* @count, byte* @file, nuint @file_size, uint @slot);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_indices_from_file(byte* @dst, nuint @dst_capacity, uint* @count, uint* @value_type, byte* @file, nuint @file_size, uint @format);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_triangles(uint* @dst, nuint @dst_capacity, uint* @count, void* @src, nuint @src_size, uint @src_type, uint @topology);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_renamed(DxpackElement* @dst, nuint @dst_capacity, uint* @count, DxpackElement* @layout, nuint @layout_count, byte* @name, byte* @new_name);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_remapped(DxpackElement* @dst, nuint @dst_capacity, uint* @count, DxpackElement* @layout, nuint @layout_count, byte* @file, nuint @file_size);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_without(DxpackElement* @dst, nuint @dst_capacity, uint* @count, DxpackElement* @layout, nuint @layout_count, byte* @name);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_with_element(DxpackElement* @dst, nuint @dst_capacity, uint* @count, DxpackElement* @layout, nuint @layout_count, DxpackElement* @element);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_packed(DxpackElement* @dst, nuint @dst_capacity, uint* @count, DxpackElement* @layout, nuint @layout_count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_fmt_with_value(byte* @dst, nuint @dst_size, uint* @count, byte* @file, nuint @file_size, byte* @key, byte* @value);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_fvf_texcoord_size(uint* @dst, uint @floats, uint @set);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_fvf_vertex_size(uint* @dst, uint @fvf);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_fvf_from_text(uint* @dst, byte* @spelling);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_fvf_to_text(byte* @dst, nuint @dst_size, uint* @count, uint @fvf);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_from_fvf(DxpackElement* @dst, nuint @dst_capacity, uint* @count, uint @fvf);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_to_fvf(uint* @dst, DxpackElement* @layout, nuint @layout_count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_transform_texcoords(float* @dst, nuint @dst_size, float* @src, nuint @src_size, uint @components, nuint @count, float* @matrix, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_encode_octahedral(float* @dst, nuint @dst_size, float* @src, nuint @src_size, nuint @count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_decode_octahedral(float* @dst, nuint @dst_size, float* @src, nuint @src_size, nuint @count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_quantize_weights(void* @dst, nuint @dst_size, uint @dst_type, float* @src, nuint @src_size, uint @influences, nuint @count, uint @total);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_from_elements(DxpackElement* @dst, nuint @dst_capacity, uint* @count, DxpackElement* @layout, nuint @layout_count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_for_d3d12(DxpackElement* @dst, nuint @dst_capacity, uint* @count, DxpackElement* @layout, nuint @layout_count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_find(uint* @position, DxpackElement* @layout, nuint @layout_count, byte* @name);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_describe(byte* @dst, nuint @dst_size, uint* @count, DxpackElement* @layout, nuint @layout_count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_layout_check(byte* @dst, nuint @dst_size, uint* @count, uint* @errors, DxpackElement* @layout, nuint @layout_count, uint @device);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_fit_range(float* @scale, nuint @scale_size, float* @bias, nuint @bias_size, float* @src, nuint @src_size, uint @components, nuint @count, uint @format);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_encode_best_octahedral(float* @dst, nuint @dst_size, float* @src, nuint @src_size, nuint @count, uint @bits);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_reconstruct_z(float* @dst, nuint @dst_size, float* @src, nuint @src_size, nuint @count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_encode_tangent_frame(float* @dst, nuint @dst_size, float* @normals, nuint @normals_size, float* @tangents, nuint @tangents_size, nuint @count, uint @bits);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_decode_tangent_frame(float* @normals, nuint @normals_size, float* @tangents, nuint @tangents_size, float* @src, nuint @src_size, nuint @count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_vertex_plan_create(out DxpackVertexPlan @plan, uint @operation, DxpackAttribute* @attributes, nuint @attributes_count, DxpackElement* @layout, nuint @layout_count, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_vertex_plan_create_transcode(out DxpackVertexPlan @plan, DxpackElement* @dst_layout, nuint @dst_layout_count, uint @dst_slot, DxpackOptions* @dst_options, DxpackElement* @src_layout, nuint @src_layout_count, uint @src_slot, DxpackOptions* @src_options, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_vertex_plan_run(DxpackVertexPlan @plan, DxpackBuffer* @dst, nuint @dst_count, DxpackBuffer* @src, nuint @src_count, nuint @count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_vertex_plan_destroy(nint @plan);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_dds_read_header(DdsHeader* @dst, void* @src, nuint @src_size, ulong* @file_size);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_dds_write_header(byte* @dst, nuint @dst_capacity, uint* @count, TextureDesc* @texture, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_texture_size(ulong* @dst, TextureDesc* @texture);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_texture_subresource(Subresource* @dst, TextureDesc* @texture, uint @mip, uint @layer);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_texture_convert(void* @dst, nuint @dst_size, TextureDesc* @dst_texture, void* @src, nuint @src_size, TextureDesc* @src_texture, DxpackConvertOptions* @options);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_preview_image(void* @dst, nuint @dst_size, void* @src, nuint @src_size, nuint @src_row_pitch, uint @src_format, nuint @width, nuint @height, nuint @depth);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_format_plain(uint* @dst, uint @format);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_cut_tiles(void* @dst, nuint @dst_size, void* @src, nuint @src_size, nuint @src_row_pitch, nuint @src_slice_pitch, DxpackTiling* @tiling, TiledResourceCoordinate* @start, TileRegionSize* @size, uint @layout);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_cut(DxpackTiler @tiler, void* @dst, nuint @dst_size, void* @src, nuint @src_size, nuint @src_row_pitch, nuint @src_slice_pitch, TiledResourceCoordinate* @start, TileRegionSize* @size, uint @layout);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_cut_page(void* @dst, nuint @dst_size, void* @src, nuint @src_size, nuint @src_row_pitch, nuint @src_slice_pitch, DxpackTiling* @tiling, TiledResourceCoordinate* @tile, uint @layout);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_cut_page(DxpackTiler @tiler, void* @dst, nuint @dst_size, void* @src, nuint @src_size, nuint @src_row_pitch, nuint @src_slice_pitch, TiledResourceCoordinate* @tile, uint @layout);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_join_tiles(void* @dst, nuint @dst_size, nuint @dst_row_pitch, nuint @dst_slice_pitch, void* @src, nuint @src_size, DxpackTiling* @tiling, TiledResourceCoordinate* @start, TileRegionSize* @size, uint @layout);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_join(DxpackTiler @tiler, void* @dst, nuint @dst_size, nuint @dst_row_pitch, nuint @dst_slice_pitch, void* @src, nuint @src_size, TiledResourceCoordinate* @start, TileRegionSize* @size, uint @layout);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_copyable_footprints(PlacedSubresourceFootprint* @layouts, uint* @num_rows, ulong* @row_sizes, uint* @view_formats, ulong* @total_bytes, ResourceDesc* @resource, uint @first, uint @count, ulong* @base_offset);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiling(DxpackTiling* @dst, ResourceDesc* @resource, uint @tier, uint @flags);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiling_with_device(DxpackTiling* @dst, DxpackTiling* @tiling, PackedMipDesc* @packed_mip_desc, uint @total_tiles);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiling_subresources(SubresourceTiling* @dst, nuint @dst_capacity, uint* @count, DxpackTiling* @tiling, uint @first);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_subresources(DxpackTiler @tiler, SubresourceTiling* @dst, nuint @dst_capacity, uint* @count, uint @first);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiling_text(byte* @dst, nuint @dst_size, uint* @count, DxpackTiling* @tiling);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tile_shape(TileShape* @dst, uint @format, uint @dimension, uint @samples);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tile_index(uint* @dst, DxpackTiling* @tiling, TiledResourceCoordinate* @tile);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_tile_index(DxpackTiler @tiler, uint* @dst, TiledResourceCoordinate* @tile);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tile_indices(uint* @dst, nuint @dst_capacity, DxpackTiling* @tiling, TiledResourceCoordinate* @tiles, nuint @tiles_count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_tile_indices(DxpackTiler @tiler, uint* @dst, nuint @dst_capacity, TiledResourceCoordinate* @tiles, nuint @tiles_count);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tile_coordinate(TiledResourceCoordinate* @dst, DxpackTiling* @tiling, uint @index);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_tile_coordinate(DxpackTiler @tiler, TiledResourceCoordinate* @dst, uint @index);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tile_range(uint* @first, uint* @count, DxpackTiling* @tiling, uint @slice, uint @part);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_tile_range(DxpackTiler @tiler, uint* @first, uint* @count, uint @slice, uint @part);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiles_touching(TiledResourceCoordinate* @start, TileRegionSize* @size, DxpackTiling* @tiling, uint @subresource, Box* @texels);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_tiles_touching(DxpackTiler @tiler, TiledResourceCoordinate* @start, TileRegionSize* @size, uint @subresource, Box* @texels);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_region_tiles(TiledResourceCoordinate* @dst, nuint @dst_capacity, DxpackTiling* @tiling, TiledResourceCoordinate* @start, TileRegionSize* @size);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_region_tiles(DxpackTiler @tiler, TiledResourceCoordinate* @dst, nuint @dst_capacity, TiledResourceCoordinate* @start, TileRegionSize* @size);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_create(out DxpackTiler @tiler, DxpackTiling* @tiling);

    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    internal static extern int dxpack_tiler_destroy(nint @tiler);

    internal static int LoadStream(Format format, float* destination, void* source, nuint count) => format switch
    {
        Format.XMHALF4 => XMLoadHalf4Stream(destination, 16, source, 8, count),
        Format.XMUSHORTN4 => XMLoadUShortN4Stream(destination, 16, source, 8, count),
        Format.XMUSHORT4 => XMLoadUShort4Stream(destination, 16, source, 8, count),
        Format.XMSHORTN4 => XMLoadShortN4Stream(destination, 16, source, 8, count),
        Format.XMSHORT4 => XMLoadShort4Stream(destination, 16, source, 8, count),
        Format.XMUDECN4 => XMLoadUDecN4Stream(destination, 16, source, 4, count),
        Format.XMUDEC4 => XMLoadUDec4Stream(destination, 16, source, 4, count),
        Format.XMFLOAT3PK => XMLoadFloat3PKStream(destination, 12, source, 4, count),
        Format.XMUBYTEN4 => XMLoadUByteN4Stream(destination, 16, source, 4, count),
        Format.XMUBYTE4 => XMLoadUByte4Stream(destination, 16, source, 4, count),
        Format.XMBYTEN4 => XMLoadByteN4Stream(destination, 16, source, 4, count),
        Format.XMBYTE4 => XMLoadByte4Stream(destination, 16, source, 4, count),
        Format.XMHALF2 => XMLoadHalf2Stream(destination, 8, source, 4, count),
        Format.XMUSHORTN2 => XMLoadUShortN2Stream(destination, 8, source, 4, count),
        Format.XMUSHORT2 => XMLoadUShort2Stream(destination, 8, source, 4, count),
        Format.XMSHORTN2 => XMLoadShortN2Stream(destination, 8, source, 4, count),
        Format.XMSHORT2 => XMLoadShort2Stream(destination, 8, source, 4, count),
        Format.XMUBYTEN2 => XMLoadUByteN2Stream(destination, 8, source, 2, count),
        Format.XMUBYTE2 => XMLoadUByte2Stream(destination, 8, source, 2, count),
        Format.XMBYTEN2 => XMLoadByteN2Stream(destination, 8, source, 2, count),
        Format.XMBYTE2 => XMLoadByte2Stream(destination, 8, source, 2, count),
        Format.XMFLOAT3SE => XMLoadFloat3SEStream(destination, 12, source, 4, count),
        Format.XMCOLOR => XMLoadColorStream(destination, 16, source, 4, count),
        Format.XMUDECN4_XR => XMLoadUDecN4_XRStream(destination, 16, source, 4, count),
        Format.XMXDECN4 => XMLoadXDecN4Stream(destination, 16, source, 4, count),
        Format.XMU565 => XMLoadU565Stream(destination, 12, source, 2, count),
        Format.XMU555 => XMLoadU555Stream(destination, 16, source, 2, count),
        Format.XMUNIBBLE4 => XMLoadUNibble4Stream(destination, 16, source, 2, count),
        Format.XMXDEC4 => XMLoadXDec4Stream(destination, 16, source, 4, count),
        Format.XMDECN4 => XMLoadDecN4Stream(destination, 16, source, 4, count),
        Format.XMDEC4 => XMLoadDec4Stream(destination, 16, source, 4, count),
        _ => throw new System.ArgumentException($"{format} is not a packed vector of DirectXMath."),
    };

    internal static int StoreStream(Format format, void* destination, float* source, nuint count) => format switch
    {
        Format.XMHALF4 => XMStoreHalf4Stream(destination, 8, source, 16, count),
        Format.XMUSHORTN4 => XMStoreUShortN4Stream(destination, 8, source, 16, count),
        Format.XMUSHORT4 => XMStoreUShort4Stream(destination, 8, source, 16, count),
        Format.XMSHORTN4 => XMStoreShortN4Stream(destination, 8, source, 16, count),
        Format.XMSHORT4 => XMStoreShort4Stream(destination, 8, source, 16, count),
        Format.XMUDECN4 => XMStoreUDecN4Stream(destination, 4, source, 16, count),
        Format.XMUDEC4 => XMStoreUDec4Stream(destination, 4, source, 16, count),
        Format.XMFLOAT3PK => XMStoreFloat3PKStream(destination, 4, source, 12, count),
        Format.XMUBYTEN4 => XMStoreUByteN4Stream(destination, 4, source, 16, count),
        Format.XMUBYTE4 => XMStoreUByte4Stream(destination, 4, source, 16, count),
        Format.XMBYTEN4 => XMStoreByteN4Stream(destination, 4, source, 16, count),
        Format.XMBYTE4 => XMStoreByte4Stream(destination, 4, source, 16, count),
        Format.XMHALF2 => XMStoreHalf2Stream(destination, 4, source, 8, count),
        Format.XMUSHORTN2 => XMStoreUShortN2Stream(destination, 4, source, 8, count),
        Format.XMUSHORT2 => XMStoreUShort2Stream(destination, 4, source, 8, count),
        Format.XMSHORTN2 => XMStoreShortN2Stream(destination, 4, source, 8, count),
        Format.XMSHORT2 => XMStoreShort2Stream(destination, 4, source, 8, count),
        Format.XMUBYTEN2 => XMStoreUByteN2Stream(destination, 2, source, 8, count),
        Format.XMUBYTE2 => XMStoreUByte2Stream(destination, 2, source, 8, count),
        Format.XMBYTEN2 => XMStoreByteN2Stream(destination, 2, source, 8, count),
        Format.XMBYTE2 => XMStoreByte2Stream(destination, 2, source, 8, count),
        Format.XMFLOAT3SE => XMStoreFloat3SEStream(destination, 4, source, 12, count),
        Format.XMCOLOR => XMStoreColorStream(destination, 4, source, 16, count),
        Format.XMUDECN4_XR => XMStoreUDecN4_XRStream(destination, 4, source, 16, count),
        Format.XMXDECN4 => XMStoreXDecN4Stream(destination, 4, source, 16, count),
        Format.XMU565 => XMStoreU565Stream(destination, 2, source, 12, count),
        Format.XMU555 => XMStoreU555Stream(destination, 2, source, 16, count),
        Format.XMUNIBBLE4 => XMStoreUNibble4Stream(destination, 2, source, 16, count),
        Format.XMXDEC4 => XMStoreXDec4Stream(destination, 4, source, 16, count),
        Format.XMDECN4 => XMStoreDecN4Stream(destination, 4, source, 16, count),
        Format.XMDEC4 => XMStoreDec4Stream(destination, 4, source, 16, count),
        _ => throw new System.ArgumentException($"{format} is not a packed vector of DirectXMath."),
    };
}

internal sealed class DxpackConverter() : SafeHandle(default, ownsHandle: true)
{
    public override bool IsInvalid => handle == default;

    protected override bool ReleaseHandle() => Native.dxpack_converter_destroy(handle) == Native.DXPACK_OK;
}

internal sealed class DxpackVertexPlan() : SafeHandle(default, ownsHandle: true)
{
    public override bool IsInvalid => handle == default;

    protected override bool ReleaseHandle() => Native.dxpack_vertex_plan_destroy(handle) == Native.DXPACK_OK;
}

internal sealed class DxpackTiler() : SafeHandle(default, ownsHandle: true)
{
    public override bool IsInvalid => handle == default;

    protected override bool ReleaseHandle() => Native.dxpack_tiler_destroy(handle) == Native.DXPACK_OK;
}
