//! Unit vectors that are stored without their z.

/// The z that is not negative. It is 0 where x and y are too long for any, or are not numbers.
///
/// Taking the greater square first leaves nothing rounded before the two cancel. The root of the
/// rounded difference is less than an ulp from the exact one, in a third of a double's time.
#[inline(always)]
pub(crate) fn unit_z(x: f32, y: f32) -> f32 {
    let (x, y) = (x.abs(), y.abs());
    let long = f64::from(if x > y { x } else { y });
    let short = f64::from(if y < x { y } else { x });
    let square = (1.0 - long * long - short * short) as f32;
    (if square > 0.0 { square } else { 0.0 }).sqrt()
}
