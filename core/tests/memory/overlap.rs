//! The overlap rule against the bytes themselves.

use std::collections::HashMap;
use std::ptr::null;

use dxpack_core::memory::{Axis, Sharing};

use crate::arrays::Array;
use crate::cases;
use crate::random::Random;

/// Any strides at all, so its elements may share bytes.
fn wild(shape: &[usize], random: &mut Random) -> Array {
    let mut axis = |length, most: i64| Axis::new(length, random.between(-most / 3, most) as isize);
    let (items, axes) = (
        axis(2, 9),
        shape
            .iter()
            .zip([12, 48, 90])
            .map(|(&length, most)| axis(length, most))
            .collect(),
    );
    let items = random.pick(&[items, Axis::new(1, 0), Axis::new(1, 0)]);
    Array {
        start: 1000,
        size: items.length * random.pick(&[1, 2, 4]),
        items,
        axes,
        length: 2000,
    }
}

#[test]
fn what_is_allowed_is_safe() {
    let (mut random, mut seen) = (Random::new(), [0; 3]);
    for _ in 0..cases(60_000) {
        let shape: Vec<usize> = (0..random.between(1, 3))
            .map(|_| random.between(1, 3) as usize)
            .collect();
        let (mut dst, src) = (wild(&shape, &mut random), wild(&shape, &mut random));
        if !random.one_in(4) {
            let own = random.between(0, 1) as usize;
            dst.axes[own..].copy_from_slice(&src.axes[own..]);
        }
        if random.one_in(2) {
            dst.start = random.between(988, 1060) as usize;
        }
        let (to, from) = (dst.view(null()), src.view(null()));
        let (written, read) = (dst.bytes(), src.bytes());
        let writers: HashMap<usize, usize> = written.iter().copied().zip(0..).collect();
        if writers.len() < written.len() {
            assert!(to.overlaps_itself(), "{dst:?}");
            continue;
        }
        // The element that writes, and the element that reads, each byte which is in both.
        let shared = read
            .iter()
            .enumerate()
            .filter_map(|(at, byte)| Some((writers.get(byte)? / dst.size, at / src.size)));
        let shared: Vec<_> = shared.collect();
        let sharing = to.sharing(&from);
        let (is_safe, kind) = match sharing {
            Some(Sharing::Apart) => (shared.is_empty(), 0),
            Some(Sharing::InPlace) => (shared.iter().all(|(writer, reader)| writer == reader), 1),
            Some(Sharing::Narrowing) => (shared.iter().all(|(writer, reader)| writer >= reader), 2),
            None => {
                let (a, b) = (to.span(), from.span());
                assert!(
                    a.start < b.end && b.start < a.end && to != from,
                    "{dst:?} from {src:?}"
                );
                continue;
            }
        };
        assert!(is_safe, "{sharing:?}: {dst:?} from {src:?}");
        seen[kind] += 1;
    }
    assert!(
        cfg!(miri) || seen.iter().all(|&count| count > 100),
        "{seen:?}"
    );
}

#[test]
fn fields_of_records_are_apart_in_any_layout() {
    let mut random = Random::new();
    for _ in 0..cases(2000) {
        let records = Array::random(&[5, 3, 2], 12, 1, &mut random);
        let field = |offset, size| {
            Array {
                start: records.start + offset,
                size,
                axes: records.axes.clone(),
                ..records
            }
            .view(null())
        };
        assert_eq!(
            field(8, 4).sharing(&field(0, 8)),
            Some(Sharing::Apart),
            "{records:?}"
        );
        assert_eq!(
            field(1, 2).sharing(&field(4, 8)),
            Some(Sharing::Apart),
            "{records:?}"
        );
        assert_eq!(
            field(0, 4).sharing(&field(0, 8)),
            Some(Sharing::InPlace),
            "{records:?}"
        );
        assert_eq!(field(7, 4).sharing(&field(0, 8)), None, "{records:?}");
    }
}
