//! A view knows its bytes, and a walk meets each element once, however it is cut.

use std::ptr::null;

use dxpack_core::memory::{Axis, View, Walk};

use crate::arrays::{Array, any_shape};
use crate::cases;
use crate::random::Random;

/// The addresses on both sides of each element, from a walk that is cut at random.
fn visits(walk: &Walk, random: &mut Random) -> Vec<(usize, usize)> {
    let (mut visits, mut first) = (Vec::new(), 0);
    while first < walk.places() {
        let longest = random.pick(&[1, 40, 700, 100_000]);
        let end = walk
            .places()
            .min(first + random.between(0, longest) as usize);
        walk.for_each_run(first..end, |[lead, other], count| {
            assert!(count > 0);
            visits.extend(
                (0..count).map(|at| (lead.skip(at).start.addr(), other.skip(at).start.addr())),
            );
        });
        first = end;
    }
    visits
}

fn sorted(mut visits: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
    visits.sort_unstable();
    visits
}

#[test]
fn a_view_knows_where_its_elements_are() {
    let mut random = Random::new();
    for _ in 0..cases(1000) {
        let array = Array::random(
            &any_shape(&mut random),
            4,
            random.pick(&[1, 3]),
            &mut random,
        );
        let (view, starts) = (array.view(null()), array.starts());
        assert_eq!(
            (view.count(), view.span()),
            (starts.len(), 0..array.length),
            "{array:?}"
        );
        assert!(!view.overlaps_itself(), "{array:?}");
        let found = (0..starts.len()).map(|index| view.line_at(index).start.addr());
        assert!(found.eq(starts.iter().copied()), "{array:?}");
    }
}

#[test]
fn shapes_and_flips() {
    let image = View::shaped(null(), 4, 8, &[3, 2]);
    assert_eq!(
        image,
        View::new(null(), 4, [Axis::new(2, 8), Axis::new(3, 16)])
    );
    let flipped = image.flipped(1);
    assert_eq!(
        [0, 1, 2, 5].map(|index| flipped.line_at(index).start.addr()),
        [32, 40, 16, 8]
    );
    assert_eq!(flipped.span(), 0..44);
    assert_eq!(
        View::shaped(null(), 1, 0, &[usize::MAX, 2]).count(),
        usize::MAX
    );
}

#[test]
fn every_element_is_met_once_beside_its_partner() {
    let (mut random, mut with_strips) = (Random::new(), 0);
    for _ in 0..cases(2000) {
        let shape = any_shape(&mut random);
        let arrays = [4, 16].map(|size| Array::random(&shape, size, 1, &mut random));
        let [lead, other] = arrays.each_ref().map(|array| array.view(null()));
        let pairs: Vec<_> = arrays[0]
            .starts()
            .into_iter()
            .zip(arrays[1].starts())
            .collect();
        assert!(
            visits(&Walk::in_order(&lead, &other), &mut random) == pairs,
            "{arrays:?}"
        );
        let walk = Walk::new(&lead, &other);
        with_strips += usize::from(walk.places() > pairs.len());
        assert!(
            sorted(visits(&walk, &mut random)) == sorted(pairs),
            "{arrays:?}"
        );
    }
    assert!(
        cfg!(miri) || with_strips > 50,
        "only {with_strips} walks had a narrow last strip"
    );
}

#[test]
fn a_counting_walk_gives_each_element_its_index() {
    let mut random = Random::new();
    for _ in 0..cases(1000) {
        let array = Array::random(&any_shape(&mut random), 2, 1, &mut random);
        let (view, pairs): (_, Vec<_>) = (
            array.view(null()),
            array.starts().into_iter().zip(0..).collect(),
        );
        assert!(
            visits(&Walk::counting(&view, true), &mut random) == pairs,
            "{array:?}"
        );
        assert!(
            sorted(visits(&Walk::counting(&view, false), &mut random)) == sorted(pairs),
            "{array:?}"
        );
    }
}

#[test]
fn tight_volumes_are_one_run() {
    let [lead, other] =
        [4, 12].map(|size| View::shaped(null(), size, size as isize, &[5, 1, 7, 3]));
    assert_eq!(Walk::new(&lead, &other).first_run().1, 105);
}
