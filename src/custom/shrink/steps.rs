//! How far one attempt goes.

/// `length`, its half, and so on, while it takes at most `most` chunks of that size to cover `length`.
pub fn chunk_sizes(length: usize, most: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)))
        .take_while(move |&size| size > 0 && length / size <= most)
}

/// The value to try between one that is too low and one that is high enough. Small values are the
/// likelier, so a wide gap is halved by its number of digits.
pub fn between(low: u64, high: u64) -> u64 {
    match high / 4 > low + 1 {
        true => (u128::from(low + 1) * u128::from(high)).isqrt() as u64,
        false => low + (high - low) / 2,
    }
}
