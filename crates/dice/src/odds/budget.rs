/// The work left to one request, in multiplications. Counting work, not time, refuses alike on every machine.
pub(super) struct Budget(usize);

pub(super) struct TooLarge;

pub(super) type Computed<T> = Result<T, TooLarge>;

/// The longest list of totals: 16 MB.
pub(super) const MAX_OUTCOMES: usize = 1_000_000;
/// What it costs to store and sort one total. With the whole budget, this also caps memory at 60 MB.
pub(super) const OUTCOME_COST: usize = 40;

impl Default for Budget {
    fn default() -> Self {
        Self(150_000_000)
    }
}

impl Budget {
    /// Refuses at once what would run out later.
    pub fn foresee(&self, work: usize) -> Computed<()> {
        if work <= self.0 { Ok(()) } else { Err(TooLarge) }
    }

    pub fn spend(&mut self, work: usize) -> Computed<()> {
        self.foresee(work)?;
        self.0 -= work;
        Ok(())
    }

    pub fn store(&mut self, outcomes: usize) -> Computed<()> {
        if outcomes > MAX_OUTCOMES { Err(TooLarge) } else { self.spend(outcomes * OUTCOME_COST) }
    }
}
