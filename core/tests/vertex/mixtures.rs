//! Seeded random layouts against the codec's oracle: each value arrives, or the first that would
//! not is named and nothing is written.

use std::array::from_fn;

use dxpack_core::codec::{ByteOrder, Options, Overflow};
use dxpack_core::format::{Component, Kind};
use dxpack_core::vertex::{Attribute, Buffer, Element, Layout, Transcoder, VertexError};
use dxpack_core::{Format, Scalar};

use crate::oracle::Oracle;
use crate::oracle::loss::Passage;
use crate::oracle::number::Number;
use crate::oracle::rule::Rule;
use crate::random::Random;

const UNTOUCHED: u8 = 0xAA;

/// A layout, and the byte order of each of its two slots.
#[derive(Debug)]
struct Mesh {
    layout: Layout,
    orders: [ByteOrder; 2],
}

type Buffers = [Vec<u8>; 2];
type Write =
    fn(&Layout, &mut [Buffer<&mut [u8]>], &[Attribute<'_, &[u8]>]) -> Result<(), VertexError>;

impl Mesh {
    /// Element `i` is TEXCOORD `i`. Each slot has at least one.
    fn random(formats: &[Format], may_overlap: bool, random: &mut Random) -> Self {
        use ByteOrder::{Big, Little, Swap16, Swap32};
        let (mut ends, mut elements, first) =
            ([0_u32; 2], Vec::new(), random.between(0, 1) as usize);
        let mut orders = [(); 2].map(|()| random.pick(&[Little, Little, Big, Swap16, Swap32]));
        for (index, &format) in formats.iter().enumerate() {
            let (slot, repeat) = ((first + index) % 2, random.pick(&[1, 1, 1, 1, 2, 3, 6]));
            let is_swapped = matches!(orders[slot], Swap16 | Swap32);
            let mut offset = ends[slot] + random.pick(&[0, 0, 1, 4]);
            if may_overlap && random.one_in(2) {
                offset = random.between(0, offset.into()) as u32;
            }
            offset = offset.next_multiple_of(if is_swapped { 4 } else { 1 });
            if is_swapped && !format.size().is_multiple_of(4) && (format.size() > 2 || repeat > 2) {
                orders[slot] = Big;
            }
            ends[slot] = ends[slot].max(offset + repeat * format.size() as u32);
            elements.push(Element {
                slot: slot as u32,
                offset,
                repeat,
                ..Element::new("TEXCOORD", index as u32, format)
            });
        }
        let mut layout = Layout::new(elements).unwrap();
        for (end, slot) in ends.into_iter().zip(0..) {
            layout
                .set_stride(
                    slot,
                    end.next_multiple_of(4) as usize + random.pick(&[0, 4]),
                )
                .unwrap();
        }
        Self { layout, orders }
    }

    fn filled(&self, count: usize, byte: u8) -> Buffers {
        [0, 1].map(|slot| vec![byte; count * self.layout.stride(slot)])
    }

    fn bound<B>(&self, bytes: [B; 2]) -> Vec<Buffer<B>> {
        let buffer = |(bytes, slot): (B, u32)| Buffer {
            byte_order: self.orders[slot as usize],
            ..Buffer::new(slot, bytes)
        };
        bytes.into_iter().zip(0..).map(buffer).collect()
    }

    fn reading<'a>(&self, buffers: &'a Buffers) -> Vec<Buffer<&'a [u8]>> {
        self.bound(buffers.each_ref().map(Vec::as_slice))
    }

    fn writing<'a>(&self, buffers: &'a mut Buffers) -> Vec<Buffer<&'a mut [u8]>> {
        self.bound(buffers.each_mut().map(Vec::as_mut_slice))
    }

    /// The oracle knows only `Big`. The other orders swap the whole buffer, in `places`.
    fn oracle(&self, element: &Element) -> Oracle {
        let is_big = self.orders[element.slot as usize] == ByteOrder::Big;
        let byte_order = if is_big {
            ByteOrder::Big
        } else {
            ByteOrder::Little
        };
        Oracle::new(
            element.format,
            Options {
                byte_order,
                overflow: Some(Overflow::Error),
                ..Options::default()
            },
        )
    }

    fn places(&self, element: &Element, vertex: usize) -> impl Iterator<Item = usize> {
        let start = vertex * self.layout.stride(element.slot) + element.offset as usize;
        let flip = match self.orders[element.slot as usize] {
            ByteOrder::Swap16 => 1,
            ByteOrder::Swap32 => 3,
            _ => 0,
        };
        (start..start + element.size()).map(move |at| at ^ flip)
    }

    fn get(&self, buffers: &Buffers, element: &Element, vertex: usize) -> Vec<u8> {
        self.places(element, vertex)
            .map(|at| buffers[element.slot as usize][at])
            .collect()
    }

    fn put(&self, buffers: &mut Buffers, element: &Element, vertex: usize, bytes: &[u8]) {
        self.places(element, vertex)
            .zip(bytes)
            .for_each(|(at, &byte)| buffers[element.slot as usize][at] = byte);
    }

    fn values(&self, element: &Element, bytes: &[u8]) -> Vec<Number> {
        let oracle = self.oracle(element);
        bytes
            .chunks(element.format.size())
            .flat_map(|one| {
                oracle
                    .load(one, false)
                    .into_iter()
                    .take(oracle.channels().len())
            })
            .collect()
    }

    /// Requires equal values. Unused bits and the spelling of a NaN or of -1 may differ.
    #[track_caller]
    fn assert_holds(
        &self,
        got: &Buffers,
        expected: &Buffers,
        count: usize,
        case: &dyn std::fmt::Debug,
    ) {
        for (element, vertex) in self
            .layout
            .elements()
            .iter()
            .flat_map(|e| (0..count).map(move |vertex| (e, vertex)))
        {
            let [got, expected] = [got, expected]
                .map(|buffers| self.values(element, &self.get(buffers, element, vertex)));
            let is_same = |(a, b): (&Number, &Number)| {
                a.double() == b.double() || (a.double().is_nan() && b.double().is_nan())
            };
            assert!(
                got.iter().zip(&expected).all(is_same),
                "{element}, vertex {vertex}: {got:?} for {expected:?} in {case:?}"
            );
        }
    }

    /// Sets the bytes of every element to 0, which leaves those between them.
    fn gaps(&self, mut buffers: Buffers, count: usize) -> Buffers {
        for element in self.layout.elements() {
            (0..count).for_each(|vertex| self.put(&mut buffers, element, vertex, &[0; 96]));
        }
        buffers
    }
}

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

/// An element of the source, and its counterpart.
struct Pair<'a> {
    meshes: [&'a Mesh; 2],
    to: &'a Element,
    from: &'a Element,
    /// For each channel of the target, the source's.
    picks: Vec<Option<usize>>,
}

impl<'a> Pair<'a> {
    fn new(target: &'a Mesh, source: &'a Mesh, at: usize) -> Self {
        let (to, from) = (&target.layout.elements()[at], &source.layout.elements()[at]);
        let (dst, src) = (target.oracle(to), source.oracle(from));
        let places = |side: &Oracle| {
            side.channels()
                .iter()
                .map(|channel| channel.component.position())
                .collect::<Vec<_>>()
        };
        let each_has_a_place = places(&src)
            .iter()
            .all(|place| places(&dst).contains(place));
        let picks = if (to.repeat, from.repeat) == (1, 1)
            && (each_has_a_place || from.channel_count() > to.channel_count())
        {
            places(&dst)
                .into_iter()
                .map(|place| src.channel_at(place))
                .collect()
        } else {
            (0..to.channel_count())
                .map(|at| (at < from.channel_count()).then_some(at))
                .collect()
        };
        Self {
            meshes: [target, source],
            to,
            from,
            picks,
        }
    }

    /// Whether a normalized channel would go into an integer one.
    fn is_flattened(&self) -> bool {
        let [to, from] =
            [self.to, self.from].map(|element| element.format.texel().unwrap().channels());
        let is_normalized = |at: usize| {
            matches!(
                from[at % from.len()].kind,
                Kind::Unorm | Kind::Snorm | Kind::Srgb | Kind::XrBias
            )
        };
        self.picks
            .iter()
            .zip(to.iter().cycle())
            .any(|(pick, to)| pick.is_some_and(is_normalized) && to.kind.is_integer())
    }

    /// The target's bytes, or `None` if a value is lost.
    fn carry(&self, bytes: &[u8]) -> Option<Vec<u8>> {
        let (dst, values, mut out) = (
            self.meshes[0].oracle(self.to),
            self.meshes[1].values(self.from, bytes),
            Vec::new(),
        );
        for picks in self.picks.chunks(dst.channels().len()) {
            if self.to.repeat > 1 && picks[0].is_none() {
                break;
            }
            let fill = |at: usize| {
                Number::Integer(i64::from(
                    self.to.repeat == 1 && dst.channels()[at].component == Component::Alpha,
                ))
            };
            let stored: [Number; 4] = from_fn(|at| {
                picks.get(at).map_or(Number::Integer(0), |pick| {
                    pick.map_or(fill(at), |pick| values[pick])
                })
            });
            for ((given, &channel), _) in stored
                .into_iter()
                .zip(dst.channels())
                .zip(picks)
                .filter(|(_, pick)| pick.is_some())
            {
                let passage = Passage {
                    given,
                    stored: given.double(),
                    is_scaled: false,
                };
                if passage.is_lost(channel, from_fn(|at| stored[at].double()), false) {
                    return None;
                }
            }
            dst.store(stored, &mut out);
        }
        out.resize(self.to.size(), 0);
        Some(out)
    }

    /// The codes of the source's channels that the target has no place for.
    fn dropped(&self, bytes: &[u8]) -> Vec<i64> {
        let typed = self.meshes[1].oracle(self.from);
        let raw = Oracle::new(
            typed.format,
            Options {
                raw: true,
                ..typed.options
            },
        );
        let codes = bytes.chunks(typed.format.size()).flat_map(|one| {
            raw.load(one, false)
                .into_iter()
                .take(typed.channels().len())
        });
        codes
            .enumerate()
            .filter(|(at, _)| !self.picks.contains(&Some(*at)))
            .map(|(_, code)| code.double() as i64)
            .collect()
    }

    /// Bytes of the source whose values arrive: any if it can, and otherwise small ones.
    fn arriving(&self, random: &mut Random) -> Vec<u8> {
        let src = self.meshes[1].oracle(self.from);
        let candidate = |turn| {
            let mut bytes = random.bytes(if turn == 0 { self.from.size() } else { 0 });
            while bytes.len() < self.from.size() {
                src.store(
                    from_fn(|_| {
                        Number::Double(random.between(0, [0, 9000, 1000, 0][turn]) as f64 / 1000.0)
                    }),
                    &mut bytes,
                );
            }
            bytes
        };
        (0..4)
            .map(candidate)
            .find(|bytes| self.carry(bytes).is_some())
            .unwrap()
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
