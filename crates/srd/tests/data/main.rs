mod coverage;
mod files;
mod homebrew;
mod monsters;
mod shelves;
mod spells;
