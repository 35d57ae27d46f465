//! Knight's tours: existence, construction, search and counting.
