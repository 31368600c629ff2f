//! What transcoding must make of one element, worked out with the oracle.

use std::array::from_fn;

use dxpack_core::codec::Options;
use dxpack_core::format::{Component, Kind};
use dxpack_core::vertex::Element;

use super::mesh::Mesh;
use crate::oracle::Oracle;
use crate::oracle::loss::Passage;
use crate::oracle::number::Number;
use crate::random::Random;

/// An element of the source, and its counterpart.
pub struct Pair<'a> {
    meshes: [&'a Mesh; 2],
    pub to: &'a Element,
    pub from: &'a Element,
    /// For each channel of the target, the source's.
    picks: Vec<Option<usize>>,
}

impl<'a> Pair<'a> {
    pub fn new(target: &'a Mesh, source: &'a Mesh, at: usize) -> Self {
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
    pub fn is_flattened(&self) -> bool {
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
    pub fn carry(&self, bytes: &[u8]) -> Option<Vec<u8>> {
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
    pub fn dropped(&self, bytes: &[u8]) -> Vec<i64> {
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
    pub fn arriving(&self, random: &mut Random) -> Vec<u8> {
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
