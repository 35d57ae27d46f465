//! Tests of the real binary.

mod shell;
mod support;
mod web;
