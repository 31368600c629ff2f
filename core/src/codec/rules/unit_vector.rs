//! Unit vectors that are stored without their z.

/// The z that is not negative. It is 0 where x and y are too long for any, or are not numbers.
#[inline(always)]
pub(crate) fn unit_z(x: f32, y: f32) -> f32 {
    let (x, y) = (f64::from(x), f64::from(y));
    let square = 1.0 - x * x - y * y;
    (if square > 0.0 { square } else { 0.0 }).sqrt() as f32
}
