//! Code that a first solo game does not need, in WASM files of its own.

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// A value, usually a function, whose code may have yet to be downloaded. [`lazy!`] makes one.
#[derive(Clone, Copy)]
pub(crate) struct Lazy<T>(pub(crate) fn() -> Download<T>);

type Download<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

impl<T> Lazy<T> {
    /// `None` if the download fails. Each call tries again.
    pub(crate) async fn download(self) -> Option<T> {
        self.0().await
    }

    pub(crate) fn if_downloaded(self) -> Option<T> {
        match self.0().as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(value) => value,
            Poll::Pending => None,
        }
    }
}

/// `lazy!(file::name, Type, value)` moves whatever only `value` leads to into `file.wasm`. Each name is used
/// once. A debug build and the server keep everything in one piece.
macro_rules! lazy {
    ($file:ident::$name:ident, $type:ty, $value:expr) => {{
        #[cfg(split)]
        #[leptos::wasm_split::wasm_split($file, wasm_split_path = leptos::wasm_split, fallible)]
        fn $name() -> Result<$type, leptos::wasm_split::SplitLoaderError> {
            Ok($value)
        }
        #[cfg(not(split))]
        async fn $name() -> Result<$type, ()> {
            Ok($value)
        }
        $crate::platform::lazy::Lazy(|| Box::pin(async { $name().await.ok() }))
    }};
}
pub(crate) use lazy;
