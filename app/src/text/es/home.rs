pub(crate) const TITLE: &str = "Dudo";
pub(crate) const TAGLINE: &str = "Cinco dados, un cacho y cara de póquer.";
pub(crate) const DESCRIPTION: &str = "Juega al dudo contra cinco personajes de IA o con tus amigos, con o sin conexión. Sin cuentas ni anuncios.";
pub(crate) const PLAY: &str = "Contra la IA";
pub(crate) const PLAY_LINE: &str = "Cinco rivales, tres niveles";
pub(crate) const LEARN: &str = "Aprende en cinco minutos";
pub(crate) const LEARN_LINK: &str = "Aprender";
pub(crate) const CONTINUE_LESSON: &str = "Seguir aprendiendo";
pub(crate) const IN_PERSON: (&str, &str) = ("En persona", "Con un teléfono o varios");
pub(crate) const ONE_PHONE: (&str, &str) = ("Un teléfono", "De mano en mano, de dos a seis");
pub(crate) const PHONE_EACH: (&str, &str) = ("Un teléfono cada uno", "Cada teléfono es un cacho");
pub(crate) const BIG_SCREEN: (&str, &str) = ("Pantalla grande", "La mesa en esta tele o portátil");
pub(crate) const PRIVATE_ROOM: (&str, &str) = ("Sala privada", "En línea, con un código");
pub(crate) const LONE_CUP: (&str, &str) = ("Solo el cacho", "Tus dados y nada más, sin señal");
pub(crate) const DEAL: &str = "Jugar ya";
pub(crate) const CONTINUE: &str = "Seguir la partida";
pub(crate) const WORKS_OFFLINE: &str = "Funciona sin conexión";
pub(crate) const INSTALL: &str = "Instalar";
pub(crate) const IOS_HINT: &str =
    "Toca el botón Compartir del navegador y elige «Añadir a pantalla de inicio».";
pub(crate) const DAILY: (&str, &str) = ("Los 5 del día", "Los retos de hoy");
pub(crate) const TOUR: (&str, &str) = ("La gira", "Quince mesas");

pub(crate) fn back_to_room(code: &str) -> String {
    format!("Volver a la sala {code}")
}
