//! Crews and views give the tiles that one thread cuts from a plain image.

use std::cell::Cell;
use std::thread;

use dxpack_core::memory::{Alone, Axis, Crew, Stopped, View};
use dxpack_core::tiling::*;
use proptest::prelude::*;

use crate::{seeded, texture};

/// Three threads, which stop after this many of the caller's parts.
struct Three(Cell<usize>);

impl Crew for Three {
    fn threads(&self) -> usize {
        3
    }

    fn lend(&self, count: usize, shared: &(dyn Fn() + Sync), own: &mut dyn FnMut()) {
        thread::scope(|scope| {
            if self.0.get() > 1 {
                (0..count).for_each(|_| drop(scope.spawn(shared)));
            }
            own();
        });
    }

    fn proceed(&self, _: usize, _: usize) -> bool {
        self.0.replace(self.0.get() - 1) > 1
    }
}

fn noise(len: usize) -> Vec<u8> {
    let byte = |at: u64| (at.wrapping_mul(at).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as u8;
    (0..len as u64).map(byte).collect()
}

fn whole(resource: Resource, swizzles: bool) -> TileCopy {
    let tiling = Tiling::new(resource, 3).unwrap();
    let layout = [TileLayout::Linear, TileLayout::StandardSwizzle][usize::from(swizzles)];
    (tiling.copy(
        tiling.subresource_region(0).unwrap(),
        layout,
        Pitches::TIGHT,
    ))
    .unwrap()
}

fn tiles_of(copy: &TileCopy, image: &[u8]) -> Vec<u8> {
    let mut tiles = vec![0xEE; copy.tiles_len()];
    copy.cut(&mut tiles, image).unwrap();
    tiles
}

#[test]
fn a_crew_shares_the_tiles_and_may_stop() {
    for (swizzles, streams) in [(false, true), (true, true), (true, false)] {
        let copy = whole(texture("R32_UINT", 1601, 1100), swizzles).with_streaming(streams);
        let image = noise(copy.image_len());
        let (mut tiles, mut joined) = (vec![0xEE; copy.tiles_len()], vec![0xEE; image.len()]);
        let crew = |parts| Three(Cell::new(parts));
        // SAFETY: they are separate vectors.
        unsafe {
            assert_eq!(
                copy.cut_raw(&mut *tiles, &*image, &crew(1)),
                Err(Stopped.into())
            );
            assert!(tiles[..4] == image[..4] && tiles.ends_with(&[0xEE; TILE_BYTES]));
            copy.cut_raw(&mut *tiles, &*image, &crew(usize::MAX))
                .unwrap();
            copy.join_raw(&mut *joined, &*tiles, &crew(usize::MAX))
                .unwrap();
        }
        // Tile 14 is the second of the second row, which begins at texel (128, 128).
        assert!(tiles[14 * TILE_BYTES..][..16] == image[(128 * 1601 + 128) * 4..][..16]);
        assert!(tiles == tiles_of(&copy, &image) && joined == image);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// An array of (depth, rows, columns, 2) numbers, with its axes in any order and direction.
    #[test]
    fn any_array(
        order in prop_oneof![Just(vec![0, 1, 2, 3]), Just(vec![0, 1, 2, 3]).prop_shuffle()],
        (flips, gaps) in any::<([bool; 4], [bool; 4])>(),
        (is_volume, swizzles, streams, is_swapped) in any::<(bool, bool, bool, bool)>(),
        (name, size) in prop::sample::select(&[("R8G8_UINT", 1), ("R16G16_UINT", 2), ("R32G32_UINT", 4), ("R32G32B32A32_UINT", 8)][..]),
    ) {
        let flat = texture(name, 1100 / size as u32, 131);
        let resource = if is_volume { Resource::texture_3d(flat.format, 131, 33, 34) } else { flat };
        let lengths = [2, resource.width as usize, resource.height as usize, resource.depth as usize];
        let (mut axes, mut stride, mut first) = ([Axis::new(0, 0); 4], size, 0);
        for axis in order {
            let is_flipped = flips[axis] && (axis > 1 || flips[3]);
            axes[axis] = Axis::new(lengths[axis], if is_flipped { -1 } else { 1 } * stride as isize);
            first += usize::from(is_flipped) * (lengths[axis] - 1) * stride;
            stride *= lengths[axis] + usize::from(gaps[axis] && (axis > 0 || gaps[3]));
        }
        let (memory, reversed) = (noise(stride), if is_swapped { size } else { 1 });
        let mut image = Vec::new();
        for mut index in 0..lengths.iter().product::<usize>() {
            let mut at = first;
            for axis in axes {
                at = at.wrapping_add_signed((index % axis.length) as isize * axis.stride);
                index /= axis.length;
            }
            image.extend(memory[at..at + size].chunks(reversed).flat_map(|number| number.iter().rev()));
        }
        let copy = whole(resource, swizzles).with_streaming(streams);
        let view = View::new(memory.as_ptr().wrapping_add(first), size, axes);
        let mut tiles = vec![0xEE; copy.tiles_len()];
        // SAFETY: the view lies within `memory`.
        unsafe { copy.strided(&view, reversed).unwrap().run(&mut *tiles, &Alone) }.unwrap();
        prop_assert!(tiles == tiles_of(&copy, &image));
    }
}

#[test]
fn a_view_must_part_where_the_image_does() {
    let copy = whole(texture("R8_UINT", 300, 256), false);
    let fits = |size, shape: &[usize], reversed| {
        let view = View::shaped(std::ptr::null(), size, -(size as isize), shape);
        copy.strided(&view, reversed).is_some()
    };
    assert!(fits(1, &[256, 300], 1) && fits(1, &[76800], 1) && fits(2, &[1, 19200, 2], 2));
    assert!(!fits(1, &[256, 299], 1) && !fits(1, &[300, 256], 1) && !fits(3, &[256, 100], 1));
    assert!(!fits(1, &[256, 300], 2) && !fits(4, &[256, 75], 3));
}
