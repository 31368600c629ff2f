//! Moves the bytes of one row of tiles.

use super::TILE_BYTES;
use super::pattern::{Pattern, offsets};

/// The part of an image that one row of tiles covers.
pub(super) struct Strip {
    pub pattern: Pattern,
    pub row_bytes: usize,
    pub rows: usize,
    pub depth: usize,
    pub row_pitch: usize,
    pub slice_pitch: usize,
}

impl Strip {
    pub fn cut(&self, tiles: &mut [u8], image: &[u8]) {
        tiles.fill(0);
        self.each_piece(|tile_at, image_at, len| {
            tiles[tile_at..][..len].copy_from_slice(&image[image_at..][..len]);
        });
    }

    pub fn join(&self, image: &mut [u8], tiles: &[u8]) {
        self.each_piece(|tile_at, image_at, len| {
            image[image_at..][..len].copy_from_slice(&tiles[tile_at..][..len]);
        });
    }

    fn each_piece(&self, mut copy: impl FnMut(usize, usize, usize)) {
        let piece = 1 << self.pattern.x.trailing_ones();
        let columns = offsets(self.pattern.x & !(piece - 1));
        for (z, layer) in offsets(self.pattern.z).take(self.depth).enumerate() {
            for (y, row) in offsets(self.pattern.y).take(self.rows).enumerate() {
                let places = (0..).flat_map(|tile| {
                    columns
                        .clone()
                        .map(move |column| tile * TILE_BYTES + column)
                });
                for (x, column) in (0..self.row_bytes).step_by(piece).zip(places) {
                    let image_at = z * self.slice_pitch + y * self.row_pitch + x;
                    copy(
                        layer + row + column,
                        image_at,
                        piece.min(self.row_bytes - x),
                    );
                }
            }
        }
    }
}
