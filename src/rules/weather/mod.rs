//! Sun, cloud, wind and rivers.
