//! Creatures, D20 Tests, damage, effects, turns, the grid and tactics.
