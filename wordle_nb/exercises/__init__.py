"""The checks and hints behind `check`, a file for each lesson.

A check works out the right answer, and the answer that each likely mistake, or slip, would give. If
the student's answer is one of those, the hint names that slip. No hint gives the right answer.

To add an exercise, put an `Exercise` into its lesson's `EXERCISES`. The notebook and the tests need
entries too: see "Common changes" in docs/developers/architecture.md.
"""
