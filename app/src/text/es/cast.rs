//! The five characters, in their own voices.

use ai::Character;

use crate::text::nouns::Occasion;

pub(crate) fn profile(character: Character) -> &'static str {
    match character {
        Character::Nori => "Prudente, y casi siempre dice la verdad.",
        Character::Mochi => "Va de farol, y apuesta fuerte con poco.",
        Character::Yuzu => "No se fía: duda pronto y le gusta calzar.",
        Character::Taro => "Paciente: sigue tu pinta y esconde la suya.",
        Character::Miso => "Cambia de pinta, y adora los ases.",
    }
}

pub(crate) fn talk(character: Character, occasion: Occasion) -> &'static [&'static str] {
    use Character::*;
    use Occasion::*;
    match (character, occasion) {
        (Nori, ModestBid) => &["Conté dos veces.", "Un número sensato.", "Nada del otro mundo."],
        (Nori, SteepBid) => {
            &["No lo digo a la ligera.", "Ay. A esto hemos llegado.", "Hice las cuentas. Qué pena."]
        }
        (Nori, Won) => &["Tal como calculé.", "La verdad siempre gana."],
        (Nori, Lost) => &["Me falló la cuenta.", "Tomo nota. No se repetirá."],
        (Mochi, ModestBid) => &["¡Solo estoy calentando!", "¿Mentiría esta carita?", "¡Pan comido!"],
        (Mochi, SteepBid) => &["¡Todo o nada!", "¡Duda si te atreves!", "¡Tengo un montón!"],
        (Mochi, Won) => &["¡Tachán! ¿Lo dudabas?", "¡Suelta ese dado!"],
        (Mochi, Lost) => &["¡Valió la pena!", "¡Que me quiten lo bailado!"],
        (Yuzu, ModestBid) => &["Te estoy vigilando.", "Lo dejo pasar. Por ahora.", "Mmm. Demasiada calma."],
        (Yuzu, SteepBid) => &["Aquí alguien miente.", "No creas que te creo.", "Aquí hay gato encerrado."],
        (Yuzu, Won) => &["Lo sabía.", "Piensa mal y acertarás."],
        (Yuzu, Lost) => &["Esos dados son cómplices.", "Sigo sin creerte."],
        (Taro, ModestBid) => &["Sin prisa.", "Pasito a pasito.", "Después de ti."],
        (Taro, SteepBid) => &["Cuídate del agua mansa…", "Me lleva la corriente.", "Ya veremos."],
        (Taro, Won) => &["La paciencia da sus frutos.", "Las raíces son hondas."],
        (Taro, Lost) => &["Un dado. El año es largo.", "En fin. Volverá a brotar."],
        (Miso, ModestBid) => &["Vamos a revolver la olla.", "¡Un sabor nuevo!", "Una pizca más."],
        (Miso, SteepBid) => &["¡Bien picante!", "¡Cuidado, que quema!", "¿Quién necesita receta?"],
        (Miso, Won) => &["Delicioso.", "¡Servido y humeante!"],
        (Miso, Lost) => &["Demasiada sal.", "Uy, se me quemó el caldo."],
    }
}
