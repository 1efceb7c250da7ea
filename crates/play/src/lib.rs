//! tamarack-play
