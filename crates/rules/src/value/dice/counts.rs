use super::Face;

/// How many dice show each face: one byte a face, so that a whole hand is tested in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct FaceCounts(pub(super) u64);

pub(super) const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// The top bit of each byte, which a subtraction clears only where it has to borrow.
const BORROW_BITS: u64 = 0x8080_8080_8080_8080;

impl FaceCounts {
    pub(crate) fn with(self, face: Face, count: u8) -> Self {
        Self(self.0 + (u64::from(count) << (8 * face.index())))
    }

    pub(crate) fn of(self, face: Face) -> u8 {
        self.0.to_le_bytes()[face.index()]
    }

    pub(crate) fn total(self) -> u8 {
        // The product gathers every byte in the top one.
        (self.0.wrapping_mul(EACH_BYTE) >> 56) as u8
    }

    pub(crate) fn pips(self) -> u8 {
        // As in `total`, but each byte is multiplied by its face on the way.
        (self.0.wrapping_mul(0x0102_0304_0506_0000) >> 56) as u8
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// It must have one of this face.
    pub(crate) fn less_one(self, face: Face) -> Self {
        Self(self.0 - (1 << (8 * face.index())))
    }

    /// A number that differs for different counts.
    pub(crate) fn key(self) -> u64 {
        self.0
    }

    /// How many more dice it would take to contain `other`.
    pub(crate) fn shortfall(self, other: Self) -> u8 {
        self.lacks_of(other).total()
    }

    /// The dice that are in both.
    pub(crate) fn shared_with(self, other: Self) -> Self {
        Self(other.0 - self.lacks_of(other).0)
    }

    fn lacks_of(self, other: Self) -> Self {
        let difference = (other.0 | BORROW_BITS) - self.0;
        let is_short = ((difference & BORROW_BITS) >> 7) * 0x7F;
        Self(difference & is_short)
    }

    /// The faces that show, lowest first, each with its count.
    pub(crate) fn present(mut self) -> impl Iterator<Item = (Face, u8)> + Clone {
        std::iter::from_fn(move || {
            let face = *Face::ALL.get(self.0.trailing_zeros() as usize / 8)?;
            let count = self.of(face);
            self.0 &= !(0xFF << (8 * face.index()));
            Some((face, count))
        })
    }

    /// One face for each die, lowest first.
    pub(crate) fn faces(self) -> impl Iterator<Item = Face> + Clone {
        self.present().flat_map(|(face, count)| std::iter::repeat_n(face, count.into()))
    }
}

impl FromIterator<Face> for FaceCounts {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        let add = |counts: Self, face| counts.with(face, 1);
        faces.into_iter().fold(Self::default(), add)
    }
}
