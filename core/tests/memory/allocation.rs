//! A prepared job runs without allocating.

use std::alloc::{self, GlobalAlloc, System};
use std::cell::Cell;

use dxpack_core::codec::{ByteOrder, Converter, Extent, Options, Overflow, Placement};
use dxpack_core::tiling::{Pitches, Resource, TileLayout, Tiling};
use dxpack_core::vertex::{AttributeSpec, Element, Layout, Operation, Transcoder, VertexPlan};
use dxpack_core::{Format, Scalar};

struct Counting;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: alloc::Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's obligations are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: alloc::Layout) {
        // SAFETY: the caller's obligations are the same.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn the_counter_counts() {
    assert_eq!(
        allocations_in(|| drop(std::hint::black_box(Box::new(1)))),
        1
    );
}

#[test]
#[cfg_attr(miri, ignore = "it follows no pointer that the other tests do not")]
fn a_converter_allocates_nothing() {
    let guarded = Options {
        scale: [2.0; 4],
        byte_order: ByteOrder::Big,
        overflow: Some(Overflow::Error),
        ..Options::default()
    };
    let (mut dst, src) = (vec![0; 1 << 17], vec![0; 1 << 17]);
    let volume = Placement {
        row_pitch: Some(128),
        slice_pitch: Some(40_000),
        flipped: true,
        ..Placement::PACKED
    };
    for format in Format::all().filter(|format| format.texel().is_ok()) {
        for (scalar, options) in [(Scalar::F32, Options::default()), (Scalar::F64, guarded)] {
            for converter in [Converter::decoder, Converter::encoder]
                .map(|prepare| prepare(format, scalar, &options).unwrap())
            {
                let extent = Extent {
                    width: 3,
                    height: 300,
                    depth: 2,
                };
                let count = allocations_in(|| {
                    converter
                        .run(&mut dst, &src[..1000 * converter.src_size()])
                        .unwrap();
                    converter
                        .run_at(&mut dst, Placement::PACKED, &src, volume, extent)
                        .unwrap();
                });
                assert_eq!(count, 0, "{format}, {scalar}");
            }
        }
    }
}

#[test]
fn a_vertex_plan_allocates_nothing() {
    const COUNT: usize = if cfg!(miri) { 20 } else { 1000 };
    let layout = |elements: [(&str, &str, u32); 4]| {
        let element = |(semantic, name, offset)| Element {
            offset,
            ..Element::new(semantic, 0, Format::named(name))
        };
        Layout::new(elements.map(element).to_vec()).unwrap()
    };
    let compact = layout([
        ("NORMAL", "DEC3N", 0),
        ("BLENDWEIGHT", "UBYTE4N", 4),
        ("A", "UBYTE4", 8),
        ("B", "UBYTE4", 8),
    ]);
    let floats = layout([
        ("NORMAL", "FLOAT4", 0),
        ("BLENDWEIGHT", "FLOAT4", 16),
        ("A", "SHORT4", 32),
        ("B", "SHORT4", 40),
    ]);
    let specs = [0, 1, 2, 3].map(|at: usize| AttributeSpec {
        key: at.into(),
        scalar: Scalar::F32,
        options: Options::default(),
        is_swapped: false,
    });
    let plans = [Operation::Decode, Operation::Encode, Operation::Update]
        .map(|operation| VertexPlan::new(operation, &compact, &specs, ByteOrder::Big));
    let little = (0, ByteOrder::Little);
    for plan in plans
        .into_iter()
        .chain([Transcoder::new(&compact, &floats).plan(little, &[little])])
    {
        let (plan, zeros) = (plan.unwrap(), vec![0; 48 * COUNT]);
        let (written, read) = plan.port_counts();
        let (mut rooms, src) = (vec![vec![7; 16 * COUNT]; written], vec![&zeros[..]; read]);
        let mut dst: Vec<_> = rooms.iter_mut().map(Vec::as_mut_slice).collect();
        assert_eq!(
            allocations_in(|| plan.run(&mut dst, &src, COUNT).unwrap()),
            0
        );
        assert_eq!(rooms[0][..12 * COUNT], zeros[..12 * COUNT]);
    }
}

#[test]
#[cfg_attr(miri, ignore = "it has no streaming stores")]
fn a_tile_copy_allocates_nothing() {
    let tiling = Tiling::new(Resource::texture_2d(Format::named("R8_UINT"), 301, 257), 2).unwrap();
    let (mut tiles, mut image) = (vec![0; 4 << 16], vec![0; 301 * 257]);
    for layout in [TileLayout::Linear, TileLayout::StandardSwizzle] {
        for streams in [false, true] {
            let there_and_back = || {
                let copy = tiling.copy(
                    tiling.subresource_region(0).unwrap(),
                    layout,
                    Pitches::TIGHT,
                );
                let copy = copy.unwrap().with_streaming(streams);
                copy.cut(&mut tiles, &image).unwrap();
                copy.join(&mut image, &tiles).unwrap();
            };
            assert_eq!(allocations_in(there_and_back), 0);
        }
    }
}
