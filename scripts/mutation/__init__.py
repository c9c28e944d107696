"""Measures the wiki's proof: changes each of the rules' numbers, and sees whether a scene fails."""
