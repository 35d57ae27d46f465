mod review;
mod search;
