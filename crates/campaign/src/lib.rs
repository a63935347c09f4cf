//! From a command to committed events; views, replay and undo.
