"""The live board: what each pupil is doing, and what the teacher tells them all."""
