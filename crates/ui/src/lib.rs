//! tamarack-ui
