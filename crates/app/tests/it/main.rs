//! Tests of the layer that both front ends share.

mod files;
mod translations;
