//! The lone cup.

pub(crate) const ROLL: &str = "Tirar";
pub(crate) const LIFT: &str = "Destapar";
pub(crate) const TAP_TO_ROLL: &str = "Toca el cacho para tirar";
pub(crate) const OR_SHAKE: &str = "o agita el teléfono";
pub(crate) const ALLOW_SHAKE: &str = "Permitir agitar para tirar";
pub(crate) const SHAKE_REFUSED: &str = "El movimiento está bloqueado: agitar no tira los dados.";
pub(crate) const NO_DICE: &str = "Estás fuera. Añade dados para otra partida.";
pub(crate) const ROLLED: &str = "Listo. Tus dados están bajo el cacho.";
pub(crate) const AFTER_THE_COUNT: &str = "Tras el recuento, quita un dado si lo perdiste.";
pub(crate) const ADD_DIE: &str = "Añadir un dado";
pub(crate) const REMOVE_DIE: &str = "Quitar un dado";
pub(crate) const REROLL_TITLE: &str = "¿Tirar otra vez?";
pub(crate) const REROLL_WARNING: &str = "La mesa aún no ha visto estos dados. Si tiras otra vez, se pierden.";
pub(crate) const REROLL: &str = "Tirar otra vez";
pub(crate) const KEEP: &str = "Dejarlos así";
