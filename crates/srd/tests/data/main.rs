mod files;
mod shelves;
