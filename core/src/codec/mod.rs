//! Conversion between packed elements and numbers.
