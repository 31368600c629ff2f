//! From one layout to another.

use dxpack_core::Format;
use dxpack_core::codec::Options;
use dxpack_core::vertex::{Buffer, Layout, Transcoder, VertexError};

use crate::{assert_refused, layout, noise};

pub fn run(transcoder: &Transcoder<'_>, size: usize, src: &[u8]) -> Result<Vec<u8>, VertexError> {
    let mut dst = vec![0xAA; size];
    let result = transcoder.run(&mut [Buffer::new(0, &mut dst)], &[Buffer::new(0, src)]);
    assert!(result.is_ok() || dst.iter().all(|&byte| byte == 0xAA));
    result.map(|()| dst)
}

pub fn transcode(target: &Layout, source: &Layout, src: &[u8]) -> Result<Vec<u8>, VertexError> {
    run(
        &Transcoder::new(target, source),
        src.len() / source.stride(0) * target.stride(0),
        src,
    )
}

#[test]
fn floats_to_a_compact_layout() {
    let source = layout(&[
        ("POSITION", "FLOAT3", 0),
        ("BLENDWEIGHT", "FLOAT2", 12),
        ("NORMAL", "FLOAT3", 20),
    ]);
    let target = layout(&[
        ("normal", "R10G10B10A2_UNORM", 0),
        ("SV_Position", "FLOAT16_4", 4),
        ("BLENDWEIGHT", "UBYTE4N", 12),
    ]);
    let mut transcoder = Transcoder::new(&target, &source);
    let x2bias = Options {
        scale: [2.0; 4],
        bias: [-1.0; 4],
        ..Options::default()
    };
    transcoder.store_with("NORMAL".into(), x2bias).unwrap();
    let src = [1f32, 2.0, -2.0, 0.2, 0.8, 1.0, -1.0, -1.0];
    let expected = [
        0xFF, 3, 0, 0xC0, 0, 0x3C, 0, 0x40, 0, 0xC0, 0, 0x3C, 51, 204, 0, 0,
    ];
    assert_eq!(
        run(&transcoder, 16, bytemuck::bytes_of(&src)).unwrap(),
        expected
    );
}

#[test]
fn direct3d_9_to_12() {
    let source = layout(&[
        ("NORMAL", "DEC3N", 0),
        ("TEXCOORD", "UDEC3", 4),
        ("BLENDINDICES", "D3DCOLOR", 8),
    ]);
    let target = source.for_d3d12().unwrap();
    assert_eq!(
        target,
        layout(&[
            ("NORMAL", "SHORT4N", 0),
            ("TEXCOORD", "R16G16B16A16_UINT", 8),
            ("BLENDINDICES", "UBYTE4", 16)
        ])
    );
    let dst = transcode(
        &target,
        &source,
        bytemuck::bytes_of(&[0x1FF0_0201u32, 0xC030_0BFF, 0x0403_0201]),
    )
    .unwrap();
    assert_eq!(
        dst,
        bytemuck::bytes_of(&[-32767i16, 0, 32767, 32767, 1023, 2, 3, 1, 0x0201, 0x0403])
    );
}

#[test]
fn equal_formats_keep_every_bit() {
    let both = layout(&[
        ("NORMAL", "DEC3N", 0),
        ("TEXCOORD", "FLOAT16_2", 4),
        ("BONES", "UBYTE4", 8),
    ]);
    let src = noise(12 * 3000, 3);
    assert!(transcode(&both, &both, &src).unwrap() == src);
}

#[test]
fn indices_are_never_clamped() {
    let mut source = layout(&[("BLENDINDICES", "R16_UINT", 0)]);
    source.set_format(0, Format::named("R16_UINT"), 6).unwrap();
    source.set_stride(0, 12).unwrap();
    let mut target = layout(&[("BLENDINDICES", "R16G16B16A16_UINT", 0)]);
    target.set_format(0, Format::named("UBYTE4"), 2).unwrap();
    let mut src = [1u16, 2, 3, 4, 5, 6].repeat(2000);
    assert_eq!(
        transcode(&target, &source, bytemuck::cast_slice(&src)).unwrap(),
        [1, 2, 3, 4, 5, 6, 0, 0].repeat(2000)
    );
    src[6 * 1999] = 300;
    assert_refused(
        transcode(&target, &source, bytemuck::cast_slice(&src)),
        &["BLENDINDICES0", "300", "index 1999"],
    );
}

#[test]
fn a_missing_counterpart_is_an_error_unless_it_is_kept() {
    let (source, target) = (
        layout(&[("A", "R8_UINT", 0)]),
        layout(&[("A", "R8_UINT", 0), ("B", "R8_UINT", 1)]),
    );
    let mut transcoder = Transcoder::new(&target, &source);
    assert_refused(run(&transcoder, 2, &[7]), &["\"B\""]);
    transcoder.keep_missing();
    assert_eq!(run(&transcoder, 2, &[7]).unwrap(), [7, 0xAA]);
    assert_refused(run(&transcoder, 4, &[7]), &["lengths differ"]);
}
