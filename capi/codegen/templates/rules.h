// dxpack: Direct3D's packed data, read and written exactly and fast, without Direct3D.
//
// These rules hold for every function:
// - The destination comes first, after the handle if there is one. The caller owns every buffer,
//   and none needs any alignment.
// - Sizes, strides and pitches are in bytes. A buffer whose length is 0 may be null.
// - The result is DXPACK_OK or a negative DXPACK_ERROR_*, and dxpack_last_error gives the cause.
//   Arguments are checked before the first write, so a failed call has written nothing.
// - A list or text of any length comes with a `count`, which may be null. With a null `dst` and a
//   capacity of 0 the call gives only that. Text with no `count` fits in DXPACK_TEXT_SIZE bytes.
// - In a conversion, source and destination may overlap in two ways: as separate fields of records
//   with one stride, or from the same start with the destination's elements no larger and no
//   further apart. Other overlaps are refused.
// - A format is a DXGI_FORMAT number, a DXPACK_FORMAT_* constant, or an id from
//   dxpack_format_from_name.
// - "Nearest" is the code nearest to the exact value, ties to even. Every CPU gives the same bits,
//   also with flush-to-zero and denormals-are-zero on.
// - There is no set-up call. Any thread may call at any time, and the library starts none.
//   No call needs more than 16 KB of stack.
//
// In C++ the declarations are in namespace dxpack::c. dxpack.hpp has DirectXMath's signatures.
