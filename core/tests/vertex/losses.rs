//! Vertex calls refuse to lose a value, a channel or an element.

use bytemuck::cast_slice;
use dxpack_core::codec::{Options, Overflow};
use dxpack_core::vertex::{Attribute, Buffer, Layout, Transcoder};

use crate::transcoding::{run, transcode};
use crate::{assert_refused, layout};

fn one(semantic: &str, format: &str) -> Layout {
    layout(&[(semantic, format, 0)])
}

const CLAMP: Options = Options {
    overflow: Some(Overflow::Clamp),
    ..Options::DEFAULT
};

#[test]
fn a_position_that_does_not_fit() {
    let (target, source) = (one("POSITION", "SHORT4N"), one("POSITION", "FLOAT3"));
    let (mut transcoder, src) = (Transcoder::new(&target, &source), [5.0, -300.0, 0.5_f32]);
    assert_refused(
        run(&transcoder, 8, cast_slice(&src)),
        &["POSITION0", "5.0", "index 0", "scale", "clamp"],
    );
    transcoder.store_with("POSITION".into(), CLAMP).unwrap();
    assert_eq!(
        run(&transcoder, 8, cast_slice(&src)).unwrap(),
        cast_slice::<i16, u8>(&[32767, -32767, 16384, 32767])
    );
}

#[test]
fn floats_that_do_not_fit_are_refused_in_new_and_old_buffers() {
    for (layout, values, word, clamped) in [
        (
            one("BLENDINDICES", "UBYTE4"),
            [1.0, 300.0, 2.0, 3.0],
            "300",
            vec![1, 255, 2, 3],
        ),
        (
            one("NORMAL", "SHORT4N"),
            [0.0, f32::NAN, 0.0, 0.0],
            "NaN",
            vec![0; 8],
        ),
    ] {
        for write in [Layout::encode, Layout::update] {
            let (mut bytes, array) = (vec![9; layout.stride(0)], Attribute::source(0, &values));
            assert_refused(
                write(&layout, &mut [Buffer::new(0, &mut bytes)], &[array]),
                &[word, "channel 1"],
            );
            assert!(bytes.iter().all(|&byte| byte == 9));
            write(
                &layout,
                &mut [Buffer::new(0, &mut bytes)],
                &[array.with_options(CLAMP)],
            )
            .unwrap();
            assert_eq!(bytes, clamped);
        }
    }
}

#[test]
fn a_bias_does_not_hide_an_integer_that_does_not_fit() {
    let (target, source) = (one("A", "R8G8_UINT"), one("A", "R16G16_UINT"));
    let mut transcoder = Transcoder::new(&target, &source);
    transcoder
        .store_with(
            "A".into(),
            Options {
                bias: [1.0; 4],
                ..Options::default()
            },
        )
        .unwrap();
    assert_eq!(
        run(&transcoder, 2, cast_slice(&[256_u16, 1])).unwrap(),
        [255, 0]
    );
    assert_refused(run(&transcoder, 2, cast_slice(&[300_u16, 1])), &["300"]);
}

#[test]
fn only_a_channel_that_never_changes_may_be_dropped() {
    let (target, source) = (one("NORMAL", "R8G8_SNORM"), one("NORMAL", "FLOAT3"));
    let (flat, bent) = (
        [1.0, 0.0, 0.5, 0.0, -1.0, 0.5_f32],
        [1.0, 0.0, 0.0, 0.0, 0.0, 1.0_f32],
    );
    assert_eq!(
        transcode(&target, &source, cast_slice(&flat)).unwrap(),
        [127, 0, 0, 0x81]
    );
    assert_refused(
        transcode(&target, &source, cast_slice(&bent)),
        &["NORMAL0", "channel 2", "vertex 1"],
    );
    let mut transcoder = Transcoder::new(&target, &source);
    transcoder.allow_missing();
    assert_eq!(
        run(&transcoder, 4, cast_slice(&bent)).unwrap(),
        [127, 0, 0, 0]
    );

    let (three, four) = (one("BLENDWEIGHT", "FLOAT3"), one("BLENDWEIGHT", "UBYTE4N"));
    assert_refused(
        transcode(&three, &four, &[255, 0, 0, 0, 100, 100, 50, 5]),
        &["channel 3"],
    );
}

#[test]
fn an_element_is_dropped_only_when_that_is_allowed() {
    let (target, source) = (
        one("A", "R8_UINT"),
        layout(&[("A", "R8_UINT", 0), ("B", "R8_UINT", 1)]),
    );
    for allow in [Transcoder::allow_missing, Transcoder::keep_missing] {
        let mut transcoder = Transcoder::new(&target, &source);
        assert_refused(run(&transcoder, 1, &[7, 8]), &["B0", "dropped"]);
        allow(&mut transcoder);
        assert_eq!(run(&transcoder, 1, &[7, 8]).unwrap(), [7]);
    }
}

#[test]
fn every_channel_arrives_in_direct3d_12() {
    for (semantic, format, src, codes) in [
        ("COLOR", "A8", &[200][..], &[200_u8][..]),
        ("COLOR", "A8L8", &[7, 200], &[7, 200]),
        ("BLENDINDICES", "B8G8R8_UNORM", &[3, 2, 1], &[1, 2, 3]),
    ] {
        let source = one(semantic, format);
        let target = source.for_d3d12().unwrap();
        for scale in [1.0, 2.0] {
            let (mut transcoder, options) = (
                Transcoder::new(&target, &source),
                Options {
                    scale: [scale; 4],
                    ..Options::default()
                },
            );
            transcoder.load_with(semantic.into(), options).unwrap();
            transcoder.store_with(semantic.into(), options).unwrap();
            let mut bytes = src.to_vec();
            bytes.resize(source.stride(0), 0);
            let dst = run(&transcoder, target.stride(0), &bytes).unwrap();
            let values = target.read::<f32>(0, &dst).unwrap();
            let expected = codes.iter().map(|&code| f32::from(code) / 255.0);
            assert!(
                expected.eq(values[..codes.len()].iter().copied()),
                "{format} with a scale of {scale}"
            );
        }
    }
}

#[test]
fn equal_layouts_keep_their_own_roles_and_names() {
    let plain = one("ATTRIBUTE", "UBYTE4N");
    let mut elements = plain.elements().to_vec();
    elements[0].notes = vec![("RemappedSemanticName".into(), "BLENDWEIGHT".into())];
    let (weights, lower) = (Layout::new(elements).unwrap(), one("attribute", "UBYTE4N"));
    assert!(plain == weights && plain == lower);
    let encode = |layout: &Layout, values: [f32; 4]| {
        let (mut vertex, src) = ([0; 4], [Attribute::source(0, &values)]);
        assert_eq!(layout.counts_of(&src).unwrap(), [(0, 1)]);
        (layout.encode(&mut [Buffer::new(0, &mut vertex)], &src)).map(|()| vertex)
    };
    assert_eq!(
        encode(&plain, [0.5, 0.5, 0.0, 0.0]).unwrap(),
        [128, 128, 0, 0]
    );
    assert_eq!(
        encode(&weights, [0.5, 0.5, 0.0, 0.0]).unwrap(),
        [128, 127, 0, 0]
    );
    assert_refused(encode(&plain, [2.0; 4]), &["ATTRIBUTE0"]);
    assert_refused(encode(&lower, [2.0; 4]), &["attribute0"]);
}
