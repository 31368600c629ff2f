//! Seeded random layouts against the codec's oracle: each value arrives, or the first that would
//! not is named and nothing is written.

mod mesh;
mod pair;

use dxpack_core::codec::Options;
use dxpack_core::format::{Component, Kind};
use dxpack_core::vertex::{Attribute, Buffer, Element, Layout, Transcoder, VertexError};
use dxpack_core::{Format, Scalar};

use self::mesh::Mesh;
use self::pair::Pair;
use crate::oracle::number::Number;
use crate::oracle::rule::Rule;
use crate::random::Random;

const UNTOUCHED: u8 = 0xAA;

type Write =
    fn(&Layout, &mut [Buffer<&mut [u8]>], &[Attribute<'_, &[u8]>]) -> Result<(), VertexError>;

fn any_formats(count: usize, random: &mut Random) -> Vec<Format> {
    let listed: Vec<_> = Format::all()
        .filter(|format| format.texel().is_ok())
        .collect();
    (0..count).map(|_| random.pick(&listed)).collect()
}

fn refused_vertex(outcome: &Result<(), VertexError>) -> Option<usize> {
    match outcome {
        Ok(()) => None,
        Err(VertexError::Codec { error, .. }) => {
            Some(error.lost_at().unwrap_or_else(|| panic!("{error}")).0)
        }
        Err(VertexError::DroppedChannel { vertex, .. }) => Some(*vertex),
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn transcoding() {
    let (mut random, mut outcomes) = (Random::new(), [0; 3]);
    for _ in 0..4000 {
        let (elements, count) = (
            random.between(2, 4) as usize,
            random.pick(&[1, 3, 3, 20, 20, 20, 20, 270]),
        );
        let source = Mesh::random(
            &any_formats(elements, &mut random),
            random.one_in(4),
            &mut random,
        );
        let target = Mesh::random(&any_formats(elements, &mut random), false, &mut random);
        let pairs: Vec<_> = (0..elements)
            .map(|at| Pair::new(&target, &source, at))
            .collect();
        let first = |element: &Element| element.format.texel().unwrap().channels()[0];
        // The codec's tests cover the weighing of luminance.
        if pairs.iter().any(|pair| {
            first(pair.to).component == Component::Luminance && pair.from.channel_count() > 1
        }) {
            continue;
        }
        // A dropped mantissa counts as changed when its exponent does.
        let allows_missing = !random.one_in(3)
            || pairs
                .iter()
                .any(|pair| first(pair.from).kind == Kind::SharedExponent);
        let (mut src, mut transcoder) = (
            source.filled(count, 0x33),
            Transcoder::new(&target.layout, &source.layout),
        );
        if allows_missing {
            transcoder.allow_missing();
        }
        for (pair, vertex) in pairs
            .iter()
            .flat_map(|pair| (0..count).map(move |vertex| (pair, vertex)))
        {
            let bytes = if random.one_in(4 * count as i64) {
                random.bytes(pair.from.size())
            } else {
                pair.arriving(&mut random)
            };
            source.put(&mut src, pair.from, vertex, &bytes);
        }
        let (mut expected, mut refusals) = (target.filled(count, 0), Vec::new());
        for (pair, vertex) in pairs
            .iter()
            .flat_map(|pair| (0..count).map(move |vertex| (pair, vertex)))
        {
            let [bytes, usual] = [vertex, 0].map(|vertex| source.get(&src, pair.from, vertex));
            match pair
                .carry(&bytes)
                .filter(|_| allows_missing || pair.dropped(&bytes) == pair.dropped(&usual))
            {
                Some(bytes) => target.put(&mut expected, pair.to, vertex, &bytes),
                None => refusals.push((pair.to.slot, vertex)),
            }
        }
        let mut dst = target.filled(count, UNTOUCHED);
        let outcome = transcoder.run(&mut target.writing(&mut dst), &source.reading(&src));
        let case = format!(
            "{}{:?} to\n{}{:?}",
            source.layout, source.orders, target.layout, target.orders
        );
        assert!(
            outcome.is_ok() || dst == target.filled(count, UNTOUCHED),
            "{case}"
        );
        if pairs.iter().any(Pair::is_flattened) {
            assert!(
                outcome
                    .as_ref()
                    .is_err_and(|error| error.to_string().contains("is normalized and")),
                "{outcome:?}: {case}"
            );
            outcomes[2] += 1;
            continue;
        }
        assert!(
            outcome
                .as_ref()
                .err()
                .is_none_or(|error| !error.to_string().contains("is normalized and")),
            "{outcome:?}: {case}"
        );
        assert_eq!(
            refused_vertex(&outcome),
            refusals.iter().min().map(|at| at.1),
            "{outcome:?}: {case}"
        );
        if outcome.is_ok() {
            target.assert_holds(&dst, &expected, count, &format_args!("{case}"));
            assert!(target.gaps(dst, count) == target.filled(count, 0), "{case}");
        }
        outcomes[usize::from(outcome.is_err())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 300), "{outcomes:?}");
}

fn sources(arrays: &[(Scalar, Vec<u8>)]) -> Vec<Attribute<'static, &[u8]>> {
    let options = Options::default();
    (0..arrays.len())
        .map(|at| Attribute {
            key: at.into(),
            values: &arrays[at].1[..],
            scalar: arrays[at].0,
            options,
        })
        .collect()
}

#[test]
fn encoding_and_updating() {
    let (mut random, mut outcomes) = (Random::new(), [0; 2]);
    for _ in 0..1500 {
        let count = random.pick(&[1, 3, 20, 20, 20, 270]);
        let mesh = Mesh::random(
            &any_formats(random.between(2, 4) as usize, &mut random),
            false,
            &mut random,
        );
        let (mut expected, mut refusals, mut arrays) =
            (mesh.filled(count, 0), Vec::new(), Vec::new());
        for element in mesh.layout.elements() {
            let scalar = random.pick(&[
                Scalar::F16,
                Scalar::F32,
                Scalar::F64,
                Scalar::I16,
                Scalar::I64,
            ]);
            let (rule, mut array) = (Rule::encoding(mesh.oracle(element), scalar), Vec::new());
            for vertex in 0..count {
                let (start, mut bytes) = (array.len(), Vec::new());
                for _ in 0..element.channel_count() {
                    let steps = if random.one_in(12 * count as i64) {
                        random.between(-2000, 400_000)
                    } else {
                        random.between(0, 1000)
                    };
                    let number = if scalar.kind() == Kind::Float {
                        Number::Double(steps as f64 / 1000.0)
                    } else {
                        Number::Integer(steps / 600)
                    };
                    number.write(scalar, &mut array);
                }
                for values in array[start..].chunks(element.format.channel_count() * scalar.size())
                {
                    rule.apply(values, &mut bytes);
                    refusals.extend(
                        (rule.refused_channels(values) != 0).then_some((element.slot, vertex)),
                    );
                }
                mesh.put(&mut expected, element, vertex, &bytes);
            }
            arrays.push((scalar, array));
        }
        for (write, gap) in [(Layout::encode as Write, 0), (Layout::update, UNTOUCHED)] {
            let mut dst = mesh.filled(count, UNTOUCHED);
            let outcome = write(
                &mesh.layout,
                &mut mesh.writing(&mut dst)[..],
                &sources(&arrays)[..],
            );
            let case = format!(
                "{}{:?} from {:?}, gaps {gap}",
                mesh.layout,
                mesh.orders,
                arrays.iter().map(|array| array.0).collect::<Vec<_>>()
            );
            assert_eq!(
                refused_vertex(&outcome),
                refusals.iter().min().map(|at| at.1),
                "{outcome:?}: {case}"
            );
            if outcome.is_ok() {
                mesh.assert_holds(&dst, &expected, count, &format_args!("{case}"));
                assert!(
                    mesh.gaps(dst, count) == mesh.gaps(mesh.filled(count, gap), count),
                    "{case}"
                );
            } else {
                assert!(dst == mesh.filled(count, UNTOUCHED), "{case}");
            }
            outcomes[usize::from(outcome.is_err())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 300), "{outcomes:?}");
}

/// The values of one buffer conflict in a new one only if some do not tell their own bits.
#[test]
fn overlapping_elements_decode_and_come_back() {
    let (mut random, mut conflicts) = (Random::new(), 0);
    for _ in 0..1500 {
        let count = random.pick(&[1, 3, 20, 20, 20, 270]);
        let mesh = Mesh::random(
            &any_formats(random.between(2, 6) as usize, &mut random),
            true,
            &mut random,
        );
        let (original, case) = (
            mesh.filled(count, 0).map(|bytes| random.bytes(bytes.len())),
            format!("{}{:?}", mesh.layout, mesh.orders),
        );
        let mut arrays = Vec::new();
        for (at, element) in mesh.layout.elements().iter().enumerate() {
            let options = Options::default();
            let scalar = random.pick(&[Scalar::F64, options.value_type(element.format).unwrap()]);
            let (rule, mut expected) = (Rule::decoding(mesh.oracle(element), scalar), Vec::new());
            for vertex in 0..count {
                mesh.get(&original, element, vertex)
                    .chunks(element.format.size())
                    .for_each(|one| rule.apply(one, &mut expected));
            }
            let mut values = vec![UNTOUCHED; expected.len()];
            let array = Attribute {
                key: at.into(),
                values: &mut values[..],
                scalar,
                options,
            };
            mesh.layout
                .decode(&mut [array], &mesh.reading(&original))
                .unwrap();
            assert!(values == expected, "{element} as {scalar} in {case}");
            arrays.push((scalar, values));
        }
        let mut dst = original.clone();
        let outcome = mesh
            .layout
            .update(&mut mesh.writing(&mut dst), &sources(&arrays));
        assert!(outcome.is_ok() && dst == original, "{outcome:?}: {case}");
        let mut dst = mesh.filled(count, UNTOUCHED);
        let outcome = mesh
            .layout
            .encode(&mut mesh.writing(&mut dst), &sources(&arrays));
        if let Err(VertexError::Conflict { first, second, .. }) = &outcome {
            let slot = mesh.layout.element(first.as_str()).unwrap().slot;
            let has_spellings = |element: &Element| {
                let channels = element.format.texel().unwrap().channels();
                channels.iter().any(|channel| {
                    matches!(
                        channel.kind,
                        Kind::Snorm | Kind::Float | Kind::SharedExponent
                    )
                })
            };
            let mut elements = mesh
                .layout
                .elements()
                .iter()
                .filter(|element| element.slot == slot);
            assert!(
                first != second && elements.any(has_spellings),
                "{outcome:?}: {case}"
            );
            assert!(dst == mesh.filled(count, UNTOUCHED), "{case}");
            conflicts += 1;
            continue;
        }
        assert!(outcome.is_ok(), "{outcome:?}: {case}");
        mesh.assert_holds(&dst, &original, count, &format_args!("{case}"));
    }
    assert!(conflicts < 300, "{conflicts} layouts conflict");
}
