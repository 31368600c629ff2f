//! The C# methods that take buffers. Each gets a pointer form, an array form and a span form.
//!
//! The pointer form is declared as a partial method, whose body is written by hand in `capi/dotnet`.
//! So the C# compiler refuses a body that disagrees with this table.

use Parameter::{Destination, Input, Optional, Output, Required, Source};
use Returns::{Count, Nothing};

pub struct Class {
    pub name: &'static str,
    pub is_static: bool,
    pub methods: &'static [Method],
}

pub struct Method {
    pub name: &'static str,
    pub about: &'static str,
    pub returns: Returns,
    pub parameters: &'static [Parameter],
}

pub enum Returns {
    Nothing,
    /// The number of these.
    Count(&'static str),
}

/// A buffer's items are `void` for bytes of any type, one of `TYPE_PARAMETERS`, or a plain type.
#[derive(Clone, Copy)]
pub enum Parameter {
    /// The buffer `destination`, and the type of its items.
    Destination(&'static str),
    /// The buffer `source`, and the type of its items.
    Source(&'static str),
    /// Another buffer that is read: the type of its items, and its name.
    Input(&'static str, &'static str),
    /// Another buffer that is written.
    Output(&'static str, &'static str),
    /// A type and a name.
    Required(&'static str, &'static str),
    /// A type, a name and a default.
    Optional(&'static str, &'static str, &'static str),
}

/// Names and constraints, in the order in which a method lists those that it uses.
pub const TYPE_PARAMETERS: [(&str, &str); 3] = [
    ("TResult", "unmanaged"),
    ("TValue", "unmanaged"),
    ("TPacked", "unmanaged, IPackedVector"),
];

const BIG_ENDIAN: Parameter = Optional("bool", "bigEndian", "false");
const BYTE_ORDER: Parameter = Optional("ByteOrder", "byteOrder", "default");
const OVERFLOW: Parameter = Optional("Overflow", "overflow", "default");
const ARRAYS: Parameter = Required("VertexArrays", "arrays");
const COUNT: Parameter = Optional("long?", "count", "null");
const LAYOUT: Parameter = Required("this VertexLayout", "layout");
const OPTIONS: Parameter = Optional("in CodecOptions", "options", "default");

#[rustfmt::skip]
pub const CLASSES: &[Class] = &[
    Class { name: "Codec", is_static: true, methods: CODEC },
    Class { name: "Converter", is_static: false, methods: CONVERTER },
    Class { name: "PackedVector", is_static: true, methods: PACKED_VECTOR },
    Class { name: "Textures", is_static: true, methods: TEXTURES },
    Class { name: "Tiling", is_static: false, methods: TILING },
    Class { name: "VertexBuffers", is_static: true, methods: VERTEX_BUFFERS },
    Class { name: "VertexMath", is_static: true, methods: VERTEX_MATH },
    Class { name: "VertexPlan", is_static: false, methods: VERTEX_PLAN },
];

#[rustfmt::skip]
const CODEC: &[Method] = &[
    Method {
        name: "Decode",
        about: "Unpacks `count` elements, or all that the source holds.",
        returns: Count("elements"),
        parameters: &[
            Destination("TValue"), Source("void"), Required("Format", "format"),
            Optional("Placement", "sourceAt", "default"), COUNT, OPTIONS,
            Optional("Placement", "destinationAt", "default"),
        ],
    },
    Method {
        name: "Encode",
        about: "Packs `count` elements, or all that the source holds. By default floats are clamped and \
                integers must fit. Bytes between elements are left alone.",
        returns: Count("elements"),
        parameters: &[
            Destination("void"), Source("TValue"), Required("Format", "format"),
            Optional("Placement", "destinationAt", "default"), COUNT, OPTIONS,
            Optional("Placement", "sourceAt", "default"),
        ],
    },
    Method {
        name: "Convert",
        about: "Converts `count` elements, or all that the source holds, to another format in one pass. By \
                default floats are clamped, and any other value that would be lost is refused.",
        returns: Count("elements"),
        parameters: &[
            Destination("void"), Required("Format", "destinationFormat"), Source("void"),
            Required("Format", "sourceFormat"), Optional("Placement", "destinationAt", "default"),
            Optional("Placement", "sourceAt", "default"), COUNT,
            Optional("ConvertOptions", "options", "default"),
        ],
    },
    Method {
        name: "DecodeImage",
        about: "Unpacks an image or a volume.",
        returns: Nothing,
        parameters: &[
            Destination("TValue"), Source("void"), Required("Format", "format"), Required("Extent", "extent"),
            Optional("ImagePlacement", "sourceAt", "default"), OPTIONS,
            Optional("ImagePlacement", "destinationAt", "default"),
        ],
    },
    Method {
        name: "EncodeImage",
        about: "Packs an image or a volume. Padding is left alone.",
        returns: Nothing,
        parameters: &[
            Destination("void"), Source("TValue"), Required("Format", "format"), Required("Extent", "extent"),
            Optional("ImagePlacement", "destinationAt", "default"), OPTIONS,
            Optional("ImagePlacement", "sourceAt", "default"),
        ],
    },
    Method {
        name: "ConvertImage",
        about: "Converts an image or a volume to another format in one pass. Padding is left alone.",
        returns: Nothing,
        parameters: &[
            Destination("void"), Required("Format", "destinationFormat"), Source("void"),
            Required("Format", "sourceFormat"), Required("Extent", "extent"),
            Optional("ImagePlacement", "destinationAt", "default"),
            Optional("ImagePlacement", "sourceAt", "default"), Optional("ConvertOptions", "options", "default"),
        ],
    },
];

#[rustfmt::skip]
const CONVERTER: &[Method] = &[
    Method {
        name: "Run",
        about: "Converts `count` elements, or all that the source holds.",
        returns: Count("elements"),
        parameters: &[
            Destination("TResult"), Source("TValue"), Optional("Placement", "destinationAt", "default"),
            Optional("Placement", "sourceAt", "default"), COUNT,
        ],
    },
    Method {
        name: "RunImage",
        about: "Converts an image or a volume. Padding is left alone.",
        returns: Nothing,
        parameters: &[
            Destination("TResult"), Source("TValue"), Required("Extent", "extent"),
            Optional("ImagePlacement", "destinationAt", "default"),
            Optional("ImagePlacement", "sourceAt", "default"),
        ],
    },
];

#[rustfmt::skip]
const PACKED_VECTOR: &[Method] = &[
    Method {
        name: "Load",
        about: "Unpacks every vector of the source, into one number for each channel or into vectors. A \
                vector of four gets its missing channels from (0, 0, 0, 1).",
        returns: Nothing,
        parameters: &[
            Destination("TValue"), Source("TPacked"),
        ],
    },
    Method {
        name: "Store",
        about: "Packs all the values of the source, clamped and rounded to nearest.",
        returns: Nothing,
        parameters: &[
            Destination("TPacked"), Source("TValue"),
        ],
    },
];

#[rustfmt::skip]
const TEXTURES: &[Method] = &[
    Method {
        name: "Convert",
        about: "Converts all of a texture's data, which starts at `sourceOffset`, to a texture of the same \
                extent and layers. Mips that the source lacks are made from its last.",
        returns: Nothing,
        parameters: &[
            Destination("void"), Required("TextureDesc", "destinationTexture"), Source("void"),
            Required("TextureDesc", "sourceTexture"), Optional("long", "sourceOffset", "0"),
            Optional("ConvertOptions", "options", "default"),
        ],
    },
    Method {
        name: "Preview",
        about: "Fills the destination with a picture of an image, as four bytes of RGBA for each texel.",
        returns: Nothing,
        parameters: &[
            Destination("void"), Source("void"), Required("Format", "format"), Required("Extent", "extent"),
            Optional("ImagePlacement", "sourceAt", "default"),
        ],
    },
];

#[rustfmt::skip]
const TILING: &[Method] = &[
    Method {
        name: "Cut",
        about: "Cuts a region out of the source, the linear image of its whole subresource, into tiles. What \
                edge tiles have beyond the image becomes zero.",
        returns: Nothing,
        parameters: &[
            Destination("void"), Source("void"), Required("TileRegion", "region"),
            Optional("ImagePlacement", "sourceAt", "default"),
            Optional("TileLayout", "layout", "TileLayout.Linear"),
        ],
    },
    Method {
        name: "CutPage",
        about: "Cuts one tile out of the source, its page: a linear image that starts at the tile's first texel. A \
                pitch of 0 is that of a whole tile. What a page has beyond the mip may be left out, and becomes zero.",
        returns: Nothing,
        parameters: &[
            Destination("void"), Source("void"), Required("TiledResourceCoordinate", "tile"),
            Optional("ImagePlacement", "sourceAt", "default"),
            Optional("TileLayout", "layout", "TileLayout.Linear"),
        ],
    },
    Method {
        name: "GetTileIndices",
        about: "The index in the whole resource of each tile in the source, such as the entries of a feedback buffer.",
        returns: Count("tiles"),
        parameters: &[Destination("uint"), Source("TiledResourceCoordinate")],
    },
    Method {
        name: "Join",
        about: "Puts the tiles of a region back into the destination, the linear image of its whole \
                subresource. Padding, and texels outside the region, are left alone.",
        returns: Nothing,
        parameters: &[
            Destination("void"), Source("void"), Required("TileRegion", "region"),
            Optional("ImagePlacement", "destinationAt", "default"),
            Optional("TileLayout", "layout", "TileLayout.Linear"),
        ],
    },
];

#[rustfmt::skip]
const VERTEX_BUFFERS: &[Method] = &[
    Method {
        name: "Decode",
        about: "Unpacks one attribute, such as \"NORMAL\".",
        returns: Count("vertices"),
        parameters: &[
            LAYOUT, Destination("TValue"), Source("void"), Required("string", "name"), COUNT, OPTIONS,
        ],
    },
    Method {
        name: "Update",
        about: "Writes the values of one attribute that differ from those stored, and changes no other bit.",
        returns: Count("vertices"),
        parameters: &[
            LAYOUT, Destination("void"), Source("TValue"), Required("string", "name"), COUNT, OPTIONS,
        ],
    },
    Method {
        name: "Decode",
        about: "Unpacks several attributes in one pass.",
        returns: Count("vertices"),
        parameters: &[
            LAYOUT, ARRAYS, Source("void"), COUNT, BIG_ENDIAN, BYTE_ORDER, OVERFLOW,
        ],
    },
    Method {
        name: "Encode",
        about: "Fills a new buffer. Bytes that no array covers become 0. By default a value that would be lost \
                is refused.",
        returns: Count("vertices"),
        parameters: &[
            LAYOUT, Destination("void"), ARRAYS, COUNT, BIG_ENDIAN, BYTE_ORDER, OVERFLOW,
        ],
    },
    Method {
        name: "Update",
        about: "Writes the values of several attributes that differ from those stored, and changes no other \
                bit.",
        returns: Count("vertices"),
        parameters: &[
            LAYOUT, Destination("void"), ARRAYS, COUNT, BIG_ENDIAN, BYTE_ORDER, OVERFLOW,
        ],
    },
    Method {
        name: "Transcode",
        about: "Fills a buffer of one layout from a buffer of another, by semantic. By default it refuses to \
                lose a value, a channel or an element.",
        returns: Count("vertices"),
        parameters: &[
            Destination("void"), Required("VertexLayout", "destinationLayout"), Source("void"),
            Required("VertexLayout", "sourceLayout"), COUNT,
            Optional("in TranscodeOptions", "options", "default"),
        ],
    },
];

#[rustfmt::skip]
const VERTEX_MATH: &[Method] = &[
    Method {
        name: "TransformTexCoords",
        about: "Transforms texture coordinates of 1 to 4 `components` by the 16 floats of a matrix, row by \
                row, as the fixed-function pipeline does. Countn gives n floats for each; with Projected, \
                the first n - 1 divided by the last. Projected alone divides the input by its last component.",
        returns: Nothing,
        parameters: &[
            Destination("TResult"), Source("TValue"), Required("int", "components"), Input("float", "matrix"),
            Required("TextureTransformFlags", "flags"),
        ],
    },
    Method {
        name: "EncodeOctahedral",
        about: "Maps directions of three floats, of any length, to two floats from -1 to 1.",
        returns: Nothing,
        parameters: &[
            Destination("TResult"), Source("TValue"),
        ],
    },
    Method {
        name: "EncodeBestOctahedral",
        about: "EncodeOctahedral for SNORM channels of `bits`: each point is the best of the four codes around it.",
        returns: Nothing,
        parameters: &[
            Destination("TResult"), Source("TValue"), Required("int", "bits"),
        ],
    },
    Method {
        name: "ReconstructZ",
        about: "Completes pairs of x and y to normals of three floats. z is 0 where x and y are too long.",
        returns: Nothing,
        parameters: &[
            Destination("TResult"), Source("TValue"),
        ],
    },
    Method {
        name: "DecodeOctahedral",
        about: "Maps pairs of floats back to unit vectors.",
        returns: Nothing,
        parameters: &[
            Destination("TResult"), Source("TValue"),
        ],
    },
    Method {
        name: "EncodeTangentFrame",
        about: "Turns normals of three floats and tangents of four into quaternions. The sign of w is the \
                handedness, and w is kept one step of an SNORM channel of `bits` away from 0.",
        returns: Nothing,
        parameters: &[
            Destination("TResult"), Input("float", "normals"), Input("float", "tangents"), Optional("int", "bits", "16"),
        ],
    },
    Method {
        name: "DecodeTangentFrame",
        about: "Turns quaternions into normals of three floats, and tangents of four with the handedness last.",
        returns: Nothing,
        parameters: &[
            Output("float", "normals"), Output("float", "tangents"), Source("TValue"),
        ],
    },
    Method {
        name: "FitRange",
        about: "Finds the scale and bias with which vectors of `components` floats fill the range of a format.",
        returns: Nothing,
        parameters: &[
            Output("float", "scale"), Output("float", "bias"), Source("TValue"), Required("int", "components"),
            Required("Format", "format"),
        ],
    },
    Method {
        name: "QuantizeWeights",
        about: "Turns each vertex's skin weights into bytes or ushorts whose sum is exactly `total`, which \
                by default is their largest value.",
        returns: Nothing,
        parameters: &[
            Destination("TResult"), Source("TValue"), Optional("int", "influences", "4"),
            Optional("int?", "total", "null"),
        ],
    },
];

#[rustfmt::skip]
const VERTEX_PLAN: &[Method] = &[
    Method {
        name: "Decode",
        about: "Runs a plan from `Decoding`.",
        returns: Count("vertices"),
        parameters: &[ARRAYS, Source("void"), COUNT],
    },
    Method {
        name: "Encode",
        about: "Runs a plan from `Encoding`.",
        returns: Count("vertices"),
        parameters: &[Destination("void"), ARRAYS, COUNT],
    },
    Method {
        name: "Update",
        about: "Runs a plan from `Updating`.",
        returns: Count("vertices"),
        parameters: &[Destination("void"), ARRAYS, COUNT],
    },
    Method {
        name: "Transcode",
        about: "Runs a plan from `Transcoding`.",
        returns: Count("vertices"),
        parameters: &[Destination("void"), Source("void"), COUNT],
    },
];
