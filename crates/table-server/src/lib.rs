//! The live table page, the chronicle and questions to people.
