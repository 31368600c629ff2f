//! Unit vectors that are stored without their z.

/// The z that is not negative. It is 0 where x and y are too long for any, or are not numbers.
///
/// The rounding errors of both squares are found exactly and put back, so z is within two ulps
/// however much cancels. `is_fused` says that the CPU has a fused multiply-add, and changes no bit.
#[inline(always)]
pub(crate) fn unit_z(x: f32, y: f32, is_fused: bool) -> f32 {
    let less_square = |sum: f32, root: f32| match is_fused {
        true => root.mul_add(-root, sum),
        false => (f64::from(sum) - f64::from(root) * f64::from(root)) as f32,
    };
    let (x, y) = (x.abs(), y.abs());
    let (long, short) = (if x > y { x } else { y }, if y < x { y } else { x });
    let (left, taken) = (1.0 - long * long, short * short);
    // Where the terms nearly cancel, this order rounds only the last sum.
    let square = left - taken + less_square(1.0 - left, long) + less_square(taken, short);
    (if square > 0.0 { square } else { 0.0 }).sqrt()
}
