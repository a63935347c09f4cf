mod coverage;
mod files;
mod heroes;
mod homebrew;
mod monsters;
mod shelves;
mod spells;
mod sweep;
