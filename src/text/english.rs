//! The little grammar that English phrases share.

/// The text with its first letter in capitals.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), letters.as_str()),
        None => String::new(),
    }
}

/// A number with commas between its thousands.
pub fn thousands(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// A number of things, such as "1 piece" or "1,200 pieces".
pub fn counted(number: usize, thing: &str) -> String {
    match number {
        1 => format!("1 {thing}"),
        _ => format!("{} {thing}s", thousands(number as u64)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([thousands(999), thousands(1_002_003)], ["999", "1,002,003"]);
    }

    #[test]
    fn only_one_thing_is_singular() {
        let written = [0, 1, 1200].map(|number| counted(number, "piece"));
        assert_eq!(written, ["0 pieces", "1 piece", "1,200 pieces"]);
    }
}
