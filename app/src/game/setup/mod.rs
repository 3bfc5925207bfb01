pub(crate) mod form;
pub(crate) mod screen;
