//! Adventures, places, checks, items and quests.
