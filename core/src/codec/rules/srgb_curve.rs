//! The sRGB curve of IEC 61966-2-1 at each code and each midpoint, as constants.
//!
//! They are worked out when the crate compiles, so they depend on no C library and no
//! floating-point mode. Pairs of doubles carry about 100 bits, enough to round each one correctly.

/// The value of each code: the nearest double.
pub(crate) static VALUES: [f64; 256] = {
    let (mut values, mut code) = ([0.0; 256], 0);
    while code < 256 {
        values[code] = to_linear(2 * code).0;
        code += 1;
    }
    values
};

/// For each code but the last, the lowest double that stores as a higher one.
pub(in crate::codec) static BOUNDARIES: [f64; 255] = {
    let (mut boundaries, mut code) = ([0.0; 255], 0);
    while code < 255 {
        let DoubleDouble(nearest, rest) = to_linear(2 * code + 1);
        boundaries[code] = if rest > 0.0 {
            nearest.next_up()
        } else {
            nearest
        };
        code += 1;
    }
    boundaries
};

/// The linear value of `halves` / 510.
const fn to_linear(halves: usize) -> DoubleDouble {
    // Up to 0.04045, it is that over 12.92.
    if halves <= 20 {
        return DoubleDouble::ratio(halves as f64 * 100.0, 510.0 * 1292.0);
    }
    // ((halves / 510 + 0.055) / 1.055)^2.4 is base^2 times the fifth root of base^2.
    let base = DoubleDouble::ratio(halves as f64 * 1000.0 + 55.0 * 510.0, 1055.0 * 510.0);
    let square = base.times(base);
    let (mut root, mut round) = (DoubleDouble(1.0, 0.0), 0);
    while round < 12 {
        let fourth = root.times(root).times(root.times(root));
        let excess = fourth.times(root).plus(DoubleDouble(-square.0, -square.1));
        root = root.plus(DoubleDouble(-excess.0 / (5.0 * fourth.0), 0.0));
        round += 1;
    }
    square.times(root)
}

/// The sum of two doubles, of which the first is the nearest to it.
#[derive(Clone, Copy)]
struct DoubleDouble(f64, f64);

impl DoubleDouble {
    const fn sum(a: f64, b: f64) -> Self {
        let sum = a + b;
        let from_b = sum - a;
        Self(sum, (a - (sum - from_b)) + (b - from_b))
    }

    /// Dekker's exact product, from halves of 26 bits.
    const fn product(a: f64, b: f64) -> Self {
        const fn halves(x: f64) -> (f64, f64) {
            let spread = x * ((1 << 27) + 1) as f64;
            let high = spread - (spread - x);
            (high, x - high)
        }
        let ((a1, a0), (b1, b0), product) = (halves(a), halves(b), a * b);
        Self(product, a1 * b1 - product + a1 * b0 + a0 * b1 + a0 * b0)
    }

    const fn ratio(a: f64, b: f64) -> Self {
        let back = Self::product(a / b, b);
        Self::sum(a / b, (a - back.0 - back.1) / b)
    }

    const fn plus(self, other: Self) -> Self {
        let Self(sum, rest) = Self::sum(self.0, other.0);
        Self::sum(sum, rest + self.1 + other.1)
    }

    const fn times(self, other: Self) -> Self {
        let Self(product, rest) = Self::product(self.0, other.0);
        Self::sum(product, rest + self.0 * other.1 + self.1 * other.0)
    }
}
