//! Why some pictures are not an opener.

/// The most pieces in an opener: four bags.
pub const MOST_PIECES: usize = 28;

/// Why some pictures are not an opener. Pages are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum OpenerError {
    #[error("no page shows a piece")]
    NoPieces,
    #[error("an opener starts on an empty board, but this starts on grey cells")]
    StartsOnAStack,
    #[error("the colours on page {page} are not whole pieces, at most three of a kind")]
    NotPieces { page: usize },
    #[error("the grey cells on page {page} are not what an earlier page leaves")]
    DoesNotFollow { page: usize },
    #[error("it is too tall, or has too many variations or more than {MOST_PIECES} pieces")]
    TooLong,
    #[error("its pieces cannot be put there in any order")]
    CannotBeBuilt,
}
