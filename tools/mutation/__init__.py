"""Mutation testing of judge/, reference/ and engine/. See docs/test-strength.md."""
