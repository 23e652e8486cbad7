"""A resumable fuzzing campaign over any libFuzzer programs. It knows no problem."""
