//! Tests of the library through its public interface.

mod completing;
mod counting;
mod naming;
mod reading;
mod referee;
mod searching;
mod solving;
mod writing;
