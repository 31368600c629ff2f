//! Preparing a conversion takes longer than converting a row, so each thread keeps its last few.

use std::cell::RefCell;
use std::thread::LocalKey;

/// Enough for the attributes of a vertex, each decoded and encoded.
const KEPT: usize = 32;

/// The last few values that a thread made, by key, oldest first. A binding keeps its own, keyed by
/// its callers' arguments, to skip checking those as well.
pub struct Recent<K, V>(RefCell<Vec<(K, V)>>);

impl<K: PartialEq + Copy, V: Clone> Recent<K, V> {
    /// For a `thread_local!`.
    pub const fn empty() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    /// This thread's value for `key`, made now unless it is remembered.
    #[inline]
    pub fn get<E>(
        local: &'static LocalKey<Self>,
        key: &K,
        make: impl FnOnce() -> Result<V, E>,
    ) -> Result<V, E> {
        let find = |recent: &Self| {
            Some(
                recent
                    .0
                    .borrow()
                    .iter()
                    .rfind(|(known, _)| known == key)?
                    .1
                    .clone(),
            )
        };
        if let Ok(Some(value)) = local.try_with(find) {
            return Ok(value);
        }
        let value = make()?;
        // A thread that is ending keeps nothing.
        let _ = local.try_with(|recent| {
            let mut recent = recent.0.borrow_mut();
            if recent.len() == KEPT {
                recent.remove(0);
            }
            recent.push((*key, value.clone()));
        });
        Ok(value)
    }
}
