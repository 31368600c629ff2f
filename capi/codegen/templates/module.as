;
; dxpack for HSP 3.7. dxpack.h describes each function.
; A call leaves DXPACK_OK or a negative DXPACK_ERROR_* in stat, and dx_error() gives the cause.

#ifndef DXPACK_AS
#define global DXPACK_AS

; To load the library from another place, define DXPACK_LIBRARY before including this file.
#ifndef DXPACK_LIBRARY
#ifdef _hsplinux
#define DXPACK_LIBRARY "libdxpack.so"
#else
#define DXPACK_LIBRARY "dxpack.dll"
#endif
#endif

$CONSTANTS

; The size of each struct and the offset of each member, in bytes, for peek, wpeek and lpeek.
$STRUCTS

#uselib DXPACK_LIBRARY
$FUNCTIONS

; Helpers for ddim arrays of doubles, dim arrays of ints and sdim buffers.
; Those that are commands leave a status in stat. Those that are functions stop the script on failure.
#module dxpack_helpers

; The cause of the last failure.
#defcfunc dx_error local text
	sdim text, 8192
	dxpack_last_error text, 8192
	return text

#deffunc local require int status
	if status == DXPACK_OK : return
	; A console runtime shows no dialog, and a window closes with its text.
	mes "dxpack: " + dx_error()
	dialog "dxpack: " + dx_error(), 1
	end 1

; The format with this name, such as "DEC3N" or "R11G11B10_SNORM".
#defcfunc dx_format str name, local id
	dxpack_format_from_name id, name
	require stat
	return id

#defcfunc local info int format, int member, local facts
	sdim facts, sizeof_DxpackFormatInfo
	dxpack_format_info facts, format
	if stat : return 0
	return lpeek(facts, member)

; Bytes in one element of a format, or 0.
#defcfunc dx_size int format
	return info(format, DxpackFormatInfo_size)

; Channels in one element of a format, or 0 if it cannot be converted.
#defcfunc dx_channels int format
	return info(format, DxpackFormatInfo_channels)

; The flags of a swizzle such as "bgr": one to four of r, g, b, a, 0 and 1.
; Any other text gives flags that the library refuses.
#defcfunc dx_swizzle str spelling, local letters, local known, local picks, local place
	letters = getpath(spelling, 16)
	known = "rgba01"
	if strlen(letters) < 1 | strlen(letters) > 4 : return 7 << DXPACK_SWIZZLE_SHIFT
	repeat strlen(letters)
		place = instr(known, 0, strmid(letters, cnt, 1))
		if place < 0 : place = 6
		picks |= (DXPACK_PICK_R + place) << (3 * cnt)
	loop
	return picks << DXPACK_SWIZZLE_SHIFT

; Values that decoding gives for an element with these flags, where it would otherwise give own.
#defcfunc local decoded int own, int format, int flags, local picked
	repeat 4
		if (flags >> (DXPACK_SWIZZLE_SHIFT + 3 * cnt)) & 7 : picked++
	loop
	if picked : return picked
	if (flags & DXPACK_RAW) != 0 & info(format, DxpackFormatInfo_kinds) == DXPACK_KIND_SHARED_EXPONENT : return 4
	return own

#deffunc local make_options var options, int flags, int channels
	sdim options, sizeof_DxpackOptions
	lpoke options, DxpackOptions_channels, channels
	lpoke options, DxpackOptions_flags, flags
	return

; One element of at most four bytes as an int. Values for channels that it lacks are ignored.
#defcfunc dx_pack int format, double x, double y, double z, double w, int flags, local values, local options, local packed
	values = x, y, z, w
	; The library takes codes only as integers.
	if (flags & DXPACK_RAW) != 0 & x == int(x) & y == int(y) & z == int(z) & w == int(w) : values = int(x), int(y), int(z), int(w)
	make_options options, flags, 4
	dxpack_encode packed, 4, 0, format, values, dx_array_size(values), 0, dx_value_type(values), 1, options
	require stat
	return packed

; Makes values four doubles, or those of a swizzle, from one element in an int.
; Missing channels come from (0, 0, 0, 1).
#deffunc dx_unpack array values, int format, int packed, int flags, local word, local options
	word = packed
	ddim values, decoded(4, format, flags)
	make_options options, flags, length(values)
	dxpack_decode values, dx_array_size(values), 0, DXPACK_FLOAT64, word, 4, 0, format, 1, options
	return stat

; The bits of a float as an int, for the structs and functions that take floats.
#define global ctype dx_float_bits(%1) dx_pack(DXPACK_FORMAT_R32_FLOAT, %1, 0, 0, 0)

; The double that the bits of a float stand for.
#defcfunc dx_float_value int bits, local values
	dx_unpack values, DXPACK_FORMAT_R32_FLOAT, bits
	return values

; A DLL cannot be given the middle of a string, so this copies the buffer from an offset on.
; It leaves the size in stat, which for a negative offset is one that the library refuses.
#deffunc local copy_from var part, var bytes, int offset, local size
	size = limit(varsize(bytes) - offset, 0, varsize(bytes))
	sdim part, size + 1
	if offset < 0 : return -1
	if size : memcpy part, bytes, size, 0, offset
	return size

; An array cannot be empty.
#deffunc local make_values array values, int total
	ddim values, limit(total, 1, $7fffffff)
	return

; Makes values a ddim array of count elements of the buffer, with one double for each channel.
; offset and stride are in bytes. They and the flags may be left out.
#deffunc dx_decode array values, var bytes, int format, int count, int offset, int stride, int flags, local part, local size, local options
	copy_from part, bytes, offset
	size = stat
	make_values values, decoded(dx_channels(format), format, flags) * limit(count, 0, varsize(bytes))
	make_options options, flags
	dxpack_decode values, varsize(values), 0, DXPACK_FLOAT64, part, size, stride, format, count, options
	return stat

; DXPACK_FLOAT64 for a ddim array and DXPACK_INT32 for a dim array.
#defcfunc dx_value_type array values
	if vartype(values) == vartype("double") : return DXPACK_FLOAT64
	if vartype(values) == vartype("int") : return DXPACK_INT32
	return 0

; Bytes in a ddim or dim array. varsize can be more, once an array has grown by itself.
#defcfunc dx_array_size array values
	return length(values) * (length2(values) + (length2(values) == 0)) * (length3(values) + (length3(values) == 0)) * (length4(values) + (length4(values) == 0)) * (4 << (vartype(values) == vartype("double")))

; Packs count elements of a ddim or dim array into the buffer, whose other bytes stay as they are.
#deffunc dx_encode var bytes, array values, int format, int count, int offset, int stride, int flags, local part, local size, local options
	copy_from part, bytes, offset
	size = stat
	make_options options, flags
	dxpack_encode part, size, stride, format, values, dx_array_size(values), 0, dx_value_type(values), count, options
	if stat : return stat
	if size > 0 : memcpy bytes, part, size, offset, 0
	return DXPACK_OK

; Converts count elements from the start of one buffer to the start of another, or of the same.
; It stores loaded * scale + bias. Those two and the flags may be left out.
#define global dx_convert(%1, %2, %3, %4, %5, %6 = 0, %7 = 1, %8 = 0) convert@dxpack_helpers %1, %2, %3, %4, %5, %6, %7, %8
#deffunc local convert var target, int target_format, var source, int source_format, int count, int flags, double scale, double bias, local options, local four
	sdim options, sizeof_DxpackConvertOptions
	lpoke options, DxpackConvertOptions_flags, flags
	four = scale, scale, scale, scale
	memcpy options, four, 32, DxpackConvertOptions_scale
	four = bias, bias, bias, bias
	memcpy options, four, 32, DxpackConvertOptions_bias
	dxpack_convert_with target, varsize(target), 0, target_format, source, varsize(source), 0, source_format, count, options
	return stat

; Makes layout the elements of an FVF code: a dim array whose second length is their number.
#deffunc dx_layout_from_fvf array layout, int fvf, local elements, local total
	sdim elements, DXPACK_MAX_ELEMENTS * sizeof_DxpackElement
	dxpack_layout_from_fvf elements, DXPACK_MAX_ELEMENTS, total, fvf
	if stat : return stat
	dx_layout_from_elements layout, elements, total
	return DXPACK_OK

; The same from the result of any dxpack_layout_from_* function.
#deffunc dx_layout_from_elements array layout, var elements, int total
	dim layout, sizeof_DxpackElement / 4, total
	if total : memcpy layout, elements, total * sizeof_DxpackElement
	return DXPACK_OK

; Makes values a ddim array of one attribute, such as "NORMAL", of the first count vertices.
#deffunc dx_read_attribute array values, var bytes, array layout, str name, int count, int flags, local position, local format, local row, local options
	dxpack_layout_find position, layout, length2(layout), name
	if stat : return stat
	format = layout(DxpackElement_format / 4, position)
	row = decoded(dx_channels(format) * limit(layout(DxpackElement_repeat / 4, position), 1, 256), format, flags)
	make_values values, row * limit(count, 0, varsize(bytes))
	make_options options, flags
	dxpack_attribute_decode values, varsize(values), DXPACK_FLOAT64, bytes, varsize(bytes), layout, length2(layout), name, count, options
	return stat

; Writes a ddim or dim array to one attribute of the first count vertices. No other bit changes.
#deffunc dx_write_attribute var bytes, array values, array layout, str name, int count, int flags, local options
	make_options options, flags
	dxpack_attribute_update bytes, varsize(bytes), values, dx_array_size(values), dx_value_type(values), layout, length2(layout), name, count, options
	return stat

; Makes resource the DxpackResourceDesc of a 2D texture. 0 mips is the full chain; slices may be left out.
#deffunc dx_texture_2d var resource, int format, int across, int down, int mips, int slices
	sdim resource, sizeof_DxpackResourceDesc
	lpoke resource, DxpackResourceDesc_Dimension, DXPACK_RESOURCE_DIMENSION_TEXTURE2D
	lpoke resource, DxpackResourceDesc_Width, across
	lpoke resource, DxpackResourceDesc_Height, down
	wpoke resource, DxpackResourceDesc_DepthOrArraySize, narrow(slices + (slices == 0))
	wpoke resource, DxpackResourceDesc_MipLevels, narrow(mips)
	lpoke resource, DxpackResourceDesc_Format, format
	lpoke resource, DxpackResourceDesc_SampleDesc + DxpackSampleDesc_Count, 1
	return DXPACK_OK

; For a 16-bit member: a number that does not fit becomes one that the library refuses.
#defcfunc local narrow int number
	if number >> 16 : return $ffff
	return number

#global
#endif
