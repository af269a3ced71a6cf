//! Sparing a seat some of the garbage that is sent to it.

const PERCENT: u64 = 100;

/// A share of the garbage. Parts of a line add up, so that small attacks count as large ones do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handicap {
    percent: u8,
    hundredths_owed: u64,
}

impl Handicap {
    pub fn new(percent: u8) -> Handicap {
        Handicap {
            percent,
            hundredths_owed: 0,
        }
    }

    /// How many lines of an attack arrive.
    pub fn let_through(&mut self, lines: u32) -> u32 {
        let hundredths = self.hundredths_owed + u64::from(lines) * u64::from(self.percent);
        self.hundredths_owed = hundredths % PERCENT;
        (hundredths / PERCENT).try_into().unwrap_or(u32::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_of_a_line_add_up() {
        let mut handicap = Handicap::new(30);
        let arrived = [1, 1, 1, 1, 4, 2].map(|lines| handicap.let_through(lines));
        assert_eq!(arrived, [0, 0, 0, 1, 1, 1]);
    }
}
