//! Where a byte lies in a tile, worked out the slow way from the published bit patterns.

use dxpack_core::tiling::{Dimension, TileLayout, Tiling};

/// Offset bits 15 down to 0, for elements of 1, 2, 4, 8 and 16 bytes.
pub fn pattern(dimension: Dimension, element_bytes: usize) -> &'static str {
    let patterns = match dimension {
        Dimension::Texture3D => [
            "XYZXYZYZZZYYXXXX",
            "XYZXYZYZZZYYXXX-",
            "XYZXYZXYZZYYXX--",
            "XYZXYZXXZZYYX---",
            "XYZXYZXXZZYY----",
        ],
        _ => [
            "XYXYXYXYYYYYXXXX",
            "XYXYXYXYXYYYXXX-",
            "XYXYXYXYXYYYXX--",
            "XYXYXYXYXXYYX---",
            "XYXYXYXYXXYY----",
        ],
    };
    patterns[element_bytes.ilog2() as usize]
}

pub struct Oracle {
    /// Bytes in a block, with all of its samples.
    pub element: usize,
    /// Blocks in a tile.
    pub tile: [usize; 3],
    pattern: Option<&'static str>,
}

impl Oracle {
    pub fn new(tiling: &Tiling, layout: TileLayout) -> Self {
        let (resource, shape) = (tiling.resource(), tiling.tile_shape());
        let block = resource.format.block();
        let (edge, bytes) = block.map_or((1, 1), |block| (block.width, block.bytes));
        let element = (bytes * resource.samples) as usize;
        let tile = [
            shape.width_in_texels / edge,
            (shape.height_in_texels / edge),
            shape.depth_in_texels,
        ];
        Self {
            element,
            tile: tile.map(|size| size as usize),
            pattern: (layout == TileLayout::StandardSwizzle)
                .then(|| pattern(resource.dimension, element)),
        }
    }

    pub fn offset(&self, [mut x, mut y, mut z]: [usize; 3]) -> usize {
        let Some(pattern) = self.pattern else {
            return ((z * self.tile[1] + y) * self.tile[0] + x) * self.element;
        };
        let mut offset = 0;
        for (bit, letter) in pattern.bytes().rev().enumerate() {
            let coordinate = match letter {
                b'X' => &mut x,
                b'Y' => &mut y,
                b'Z' => &mut z,
                _ => continue,
            };
            offset |= (*coordinate & 1) << bit;
            *coordinate >>= 1;
        }
        offset
    }
}

/// Where the library puts byte `at` of mip 0 when it cuts the whole of it.
pub fn cut_position(tiling: &Tiling, layout: TileLayout, at: usize) -> usize {
    let region = tiling.subresource_region(0).unwrap();
    let copy = tiling.copy(region, layout, Default::default()).unwrap();
    let (mut image, mut tiles) = (vec![0; copy.image_len()], vec![0; copy.tiles_len()]);
    image[at] = 1;
    copy.cut(&mut tiles, &image).unwrap();
    tiles.iter().position(|&byte| byte == 1).unwrap()
}
