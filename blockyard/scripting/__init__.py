"""Running a learner's script safely: reading, guarding, watching and explaining it."""
