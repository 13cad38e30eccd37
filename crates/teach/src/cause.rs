use mazewalk_base::keywords;

keywords! {
    /// The kind of mistake behind a wrong answer. These words are part of the package's interface.
    pub enum Cause as "cause" {
        /// Through a wall, off the edge, a jump, or along no edge.
        IllegalMove = "illegal-move",
        /// It does not run from the start to a goal.
        WrongEnds = "wrong-ends",
        /// A length that is one too many.
        CountsCells = "counts-cells",
        /// It has the fewest steps, and is not the cheapest.
        IgnoresCosts = "ignores-costs",
        NotCheapest = "not-cheapest",
        /// A length that fits none of the above.
        WrongLength = "wrong-length",
        /// It says that there is no route.
        MissedRoute = "missed-route",
        /// It gives a length where there is no route.
        PhantomRoute = "phantom-route",
        /// No run of the algorithm visits in this order.
        WrongOrder = "wrong-order",
        Threw = "threw",
        Unreadable = "unreadable",
    }
}
