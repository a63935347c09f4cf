mod files;
mod monsters;
mod shelves;
