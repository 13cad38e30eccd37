/// Tries every sequence of choices, by running something again with its last open choice advanced.
#[derive(Default)]
pub struct Choices {
    /// What was picked at each fork so far, and out of how many.
    forks: Vec<(usize, usize)>,
    passed: usize,
}

impl Choices {
    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        if options.len() < 2 {
            return options.first();
        }
        if self.passed == self.forks.len() {
            self.forks.push((0, options.len()));
        }
        self.passed += 1;
        options.get(self.forks[self.passed - 1].0)
    }

    /// Readies the next run, and returns whether there is one.
    pub fn advance(&mut self) -> bool {
        self.passed = 0;
        while let Some((picked, count)) = self.forks.pop() {
            if picked + 1 < count {
                self.forks.push((picked + 1, count));
                return true;
            }
        }
        false
    }
}
