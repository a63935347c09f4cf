//! The figures of SRD 5.2.1 as data.
