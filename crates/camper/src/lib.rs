//! tamarack-camper
