//! Going round a list of choices.

/// The item after (1) or before (-1) this one, going round the ends.
pub fn beside<T: Copy + PartialEq>(items: &[T], item: T, direction: i64) -> T {
    let present = items.iter().position(|&other| other == item);
    let next = present.unwrap_or_default() as i64 + direction;
    items[next.rem_euclid(items.len() as i64) as usize]
}
