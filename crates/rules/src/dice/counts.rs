use super::Face;

/// How many dice show each face: one byte a face, so that a whole hand is tested in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct FaceCounts(u64);

/// The top bit of each byte, which a subtraction clears only where it has to borrow.
const BORROW_BITS: u64 = 0x8080_8080_8080;

impl FaceCounts {
    pub(crate) fn with(self, face: Face, count: u8) -> Self {
        Self(self.0 + (u64::from(count) << (8 * face.index())))
    }

    pub(crate) fn of(self, face: Face) -> u8 {
        self.0.to_le_bytes()[face.index()]
    }

    pub(crate) fn total(self) -> u8 {
        // The product gathers every byte in the top one.
        (self.0.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// The counts alone, largest first.
    pub(crate) fn groups(self) -> [u8; 8] {
        let mut groups = self.0.to_le_bytes();
        groups[..Face::ALL.len()].sort_unstable_by(|one, other| other.cmp(one));
        groups
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        ((self.0 | BORROW_BITS) - other.0) & BORROW_BITS == BORROW_BITS
    }

    /// How many more dice it would take to contain `other`.
    pub(crate) fn shortfall(self, other: Self) -> u8 {
        let difference = (other.0 | BORROW_BITS) - self.0;
        let is_short = ((difference & BORROW_BITS) >> 7) * 0x7F;
        Self(difference & is_short).total()
    }

    /// One face for each die, lowest first.
    pub(crate) fn faces(self) -> impl Iterator<Item = Face> {
        let repeated = move |face| std::iter::repeat_n(face, self.of(face).into());
        Face::ALL.into_iter().flat_map(repeated)
    }
}

impl FromIterator<Face> for FaceCounts {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        let add = |counts: Self, face| counts.with(face, 1);
        faces.into_iter().fold(Self::default(), add)
    }
}
